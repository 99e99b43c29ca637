// Every position. What is special in one cell, word or byte is tried in each of them.
#include "answer_key.h"

#include <ctype.h>

#include "base/escape.h"

enum { CASES = 3 };

static const char *const usual_line_ends[] = {"\n", "\r\n"};

static struct answer_key random_key(enum format format, const char *line_end)
{
    struct rng rng = {.state = format};
    struct test_case cases[CASES];
    for (size_t i = 0; i < CASES; i++) {
        cases[i] = random_case(&rng, format, 4);
        if (format == GCPC2013) // so that each board has a word of the one list
            cases[i].board = cases[0].board;
    }
    struct answer_key key = write_key(format, cases, NULL, CASES, line_end);
    for (size_t i = 0; i < CASES; i++)
        words_free(&cases[i].words);
    return key;
}

// Adds each way to have the tile in `cell` first, second or last in a path of three.
static void add_words_through(struct test_case *game, size_t cell, const char *tile)
{
    const struct board *board = &game->board;
    size_t near[DIRECTIONS], further[DIRECTIONS];
    size_t count = list_neighbours(board, cell, near);
    for (size_t i = 0; i < count; i++) {
        size_t onward = list_neighbours(board, near[i], further);
        size_t beyond = further[0] == cell && onward > 1 ? further[1] : further[0];
        char next = board->tiles[near[i]];
        char other = board->tiles[near[(i + 1) % count]];
        char last = (char)(board->tiles[beyond] == QU_TILE ? 'U' : board->tiles[beyond]);
        char word[8];
        words_add(&game->words, word, (size_t)sprintf(word, "%s%c%c", tile, next, last));
        words_add(&game->words, word, (size_t)sprintf(word, "%c%s%c", other, tile, next));
        words_add(&game->words, word, (size_t)sprintf(word, "%c%c%s", last, next, tile));
    }
}

TEST(a_qu_tile_spells_both_its_letters_in_any_cell)
{
    static const struct shape shapes[] = {{4, 4}, {1, 4}, {4, 2}, {5, 5}, {8, 8}, {5, 13}};
    struct rng rng = {.state = 1};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        for (size_t cell = 0; cell < shapes[i].rows * shapes[i].columns; cell++) {
            struct test_case game = {0};
            random_board(&rng, &game.board, shapes[i].rows, shapes[i].columns,
                         "ABCDEFGHIJKLMNOPRSTVWXYZ");
            game.board.tiles[cell] = QU_TILE;
            add_words_through(&game, cell, "QU");
            add_words_through(&game, cell, "Q");
            add_words_through(&game, cell, "U");
            name_case("the board %s", board_text(&game.board));
            assert_case(DICT, &game, "\n");
            words_free(&game.words);
        }
    }
}

// The board is the alphabet from letter `first` on, and round to A again.
static void check_every_cell(enum format format, size_t first)
{
    static const size_t twice[2] = {0};
    struct test_case game = alphabet_case(format);
    size_t cells = cell_count(&game.board);
    for (size_t cell = 0; cell < cells; cell++)
        game.board.tiles[cell] = (char)('A' + (first + cell) % ALPHABET);
    for (size_t cell = 0; cell < cells; cell++) {
        const char letter[] = {game.board.tiles[cell], '\0'};
        game.words.count = 0;
        add_words_through(&game, cell, letter);
        name_case("%s, with %s in cell %zu", format_names[format], letter, cell);
        assert_cases(format, &game, twice, 2, "\n");
    }
    words_free(&game.words);
}

TEST(each_letter_is_found_in_any_cell)
{
    for (enum format format = UVA11283; format < FORMATS; format++)
        for (size_t first = 0; first < ALPHABET && format != UVA11125; first++)
            check_every_cell(format, first);
}

enum { LIST_WORDS = 130 };

// ABCDHG is on a 4x4 board of the alphabet, and ABCD on a 5x5. In every word but the one at
// `place`, one letter becomes Z, which is not on the board, or P, which is far away.
static void check_one_word_at(enum format format, size_t place)
{
    struct rng rng = {.state = place};
    struct test_case game = alphabet_case(format);
    size_t length = format == ALGOSPOT ? 4 : 6;
    for (size_t i = 0; i < LIST_WORDS; i++) {
        char word[] = "ABCDHG";
        size_t spoiled = rng_below(&rng, length);
        if (i != place)
            word[spoiled] = rng_one_in(&rng, 2) ? 'Z' : 'P';
        words_add(&game.words, word, length);
    }
    name_case("%s, where only word %zu scores", format_names[format], place + 1);
    for (size_t i = 0; i < COUNT_OF(usual_line_ends); i++)
        assert_cases(format, &game, NULL, 1, usual_line_ends[i]);
    words_free(&game.words);
}

TEST(the_one_word_that_scores_may_stand_anywhere_in_its_list)
{
    for (enum format format = UVA11283; format < FORMATS; format++)
        for (size_t place = 0; place < LIST_WORDS && format != UVA11125; place++)
            check_one_word_at(format, place);
}

static struct position position_of(const struct text *text, size_t at)
{
    struct position position = {.line = 1, .column = 1};
    for (size_t i = 0; i < at; i++) {
        position.column++;
        if (text->bytes[i] == '\n')
            position = (struct position){.line = position.line + 1, .column = 1};
    }
    return position;
}

static void name_input(struct answer_key *key)
{
    name_case("%s, on the input:\n%s", format_names[key->format], as_string(&key->input));
}

// How many bytes of answers belong to the cases that end within the input's first `length` bytes.
static size_t answered_within(const struct answer_key *key, size_t length)
{
    size_t answered = 0;
    for (size_t i = 0; i < CASES && key->input_ends[i] <= length; i++)
        answered = key->answer_ends[i];
    return answered;
}

TEST(a_small_letter_anywhere_changes_no_answer_and_is_not_valid)
{
    struct text out = {0};
    for (enum format format = 0; format <= GCPC2013; format++) {
        struct answer_key key = random_key(format, "\n");
        name_input(&key);
        assert_true(is_valid(problem_of(format), &key.input));
        for (char *at = key.input.bytes; at < key.input.bytes + key.input.length; at++) {
            if (!isupper(*at))
                continue;
            *at = (char)tolower(*at);
            name_input(&key);
            assert_false(is_valid(problem_of(format), &key.input));
            assert_int_equal(solve(&key, &out).status, STATUS_OK);
            for (size_t i = 0; format == ALGOSPOT && i < out.length; i++) // which echoes it
                out.bytes[i] = (char)toupper(out.bytes[i]);
            assert_string_equal(as_string(&out), as_string(&key.answers));
            *at = (char)toupper(*at);
        }
        key_free(&key);
    }
    text_free(&out);
}

// The error is at the start of the byte's token, after the answers to the cases before it.
static void assert_refused_at(struct answer_key *key, size_t at)
{
    struct text out = {0};
    struct error error = solve(key, &out);
    size_t start = at;
    size_t answered = answered_within(key, at);
    while (start > 0 && !isspace(key->input.bytes[start - 1]))
        start--;
    struct position expected = position_of(&key->input, start);
    assert_error_at(&error, expected.line, expected.column, "expected");
    assert_int_equal(out.length, answered);
    assert_memory_equal(as_string(&out), key->answers.bytes, answered);
    text_free(&out);
}

static void check_bad_bytes(enum format format, const char *line_end)
{
    // The neighbours in ASCII of the letters and the digits, and a letter with its top bit set.
    static const char bad_bytes[] = {'@', '[', '`', '{', ':', '/', '\0', '\xc1'};
    struct answer_key key = random_key(format, line_end);
    for (size_t at = 0; at < key.input.length; at++) {
        char good = key.input.bytes[at];
        for (size_t i = 0; i < COUNT_OF(bad_bytes) && !isspace(good); i++) {
            key.input.bytes[at] = bad_bytes[i];
            name_input(&key);
            if (format != DICT || bad_bytes[i] != '/') // which ends a row there
                assert_refused_at(&key, at);
        }
        key.input.bytes[at] = good;
    }
    key_free(&key);
}

TEST(a_bad_byte_anywhere_is_refused_there)
{
    for (enum format format = UVA11283; format < FORMATS; format++)
        for (size_t i = 0; i < COUNT_OF(usual_line_ends); i++)
            check_bad_bytes(format, usual_line_ends[i]);
}

// The same key, with `removed` bytes of its input, from `at` on, replaced by `added`.
static struct answer_key spliced(const struct answer_key *key, size_t at, size_t removed,
                                 const char *added)
{
    struct answer_key copy = {.format = key->format};
    text_append(&copy.list, &key->list);
    text_append(&copy.answers, &key->answers);
    text_add(&copy.input, key->input.bytes, at);
    text_put(&copy.input, added);
    text_add(&copy.input, key->input.bytes + at + removed, key->input.length - at - removed);
    return copy;
}

static void check_every_gap_with(enum format format, const char *extra)
{
    struct answer_key key = random_key(format, "\n");
    const char *input = as_string(&key.input);
    for (size_t at = 0; at <= key.input.length; at++) {
        bool is_at_line_end = at == 0 || input[at - 1] == '\n' || input[at] == '\n';
        bool keeps_query_whole = input[at] == ' ' && !strpbrk(extra, "\r\n");
        if (!is_at_line_end && !keeps_query_whole)
            continue;
        struct answer_key spaced = spliced(&key, at, 0, extra);
        name_case("%s, with more white space at byte %zu:\n%s", format_names[format], at,
                  as_string(&spaced.input));
        assert_answered(&spaced);
        assert_false(is_valid(problem_of(format), &spaced.input));
        key_free(&spaced);
    }
    key_free(&key);
}

TEST(more_white_space_in_any_gap_changes_no_answer_and_is_not_valid)
{
    static const char *const extras[] = {" ", "\t", "\v", "\f", u8"\u00a0", "\r", "\n", " \n\n"};
    for (enum format format = UVA11283; format <= UVA11125; format++)
        for (size_t i = 0; i < COUNT_OF(extras); i++)
            check_every_gap_with(format, extras[i]);
}

// White space is harmless, and after it a Ctrl-Z with at most one line end.
static bool is_harmless(const char *tail)
{
    static const char *const endings[] = {"", "\x1a", "\x1a\r", "\x1a\n", "\x1a\r\n"};
    const char *rest = tail + strspn(tail, "\r\n ");
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (strcmp(rest, endings[i]) == 0)
            return true;
    return false;
}

// Tries this tail after the last case, and then each longer one of up to three bytes.
static void check_tails(enum format format, const char *tail)
{
    struct answer_key key = random_key(format, "\n");
    struct text out = {0};
    char shown[16];
    escape(shown, sizeof shown, tail, strlen(tail));
    name_case("%s, with \"%s\" after the last case", format_names[format], shown);
    text_put(&key.input, tail);
    assert_int_equal(solve(&key, &out).status, is_harmless(tail) ? STATUS_OK : STATUS_BAD_INPUT);
    assert_string_equal(as_string(&out), as_string(&key.answers));
    text_free(&out);
    key_free(&key);

    for (const char *byte = "\x1a\r\n #"; *byte && strlen(tail) < 3; byte++) {
        char longer[8];
        snprintf(longer, sizeof longer, "%s%c", tail, *byte);
        check_tails(format, longer);
    }
}

TEST(only_white_space_and_a_final_control_z_may_follow_the_last_case)
{
    for (enum format format = UVA11283; format < FORMATS; format++)
        check_tails(format, "");
}

// Cuts the input before and after each of its line ends but the last.
static void check_every_cut(enum format format, const char *line_end)
{
    struct answer_key key = random_key(format, line_end);
    struct text out = {0};
    for (size_t at = 1; at < key.input.length - strlen(line_end); at++) {
        if (key.input.bytes[at - 1] != '\n' && key.input.bytes[at] != line_end[0])
            continue;
        struct answer_key cut = spliced(&key, at, key.input.length - at, "");
        name_input(&cut);
        struct error error = solve(&cut, &out);
        struct position end = position_of(&key.input, at);
        assert_error_at(&error, end.line, end.column, "found the end of the input");
        // A case is whole even without its last line end.
        assert_int_equal(out.length, answered_within(&key, at + strlen(line_end)));
        key_free(&cut);
    }
    text_free(&out);
    key_free(&key);
}

TEST(an_input_cut_after_any_item_is_refused_there_and_keeps_its_answers)
{
    for (enum format format = UVA11283; format <= UVA11125; format++)
        for (size_t i = 0; i < COUNT_OF(usual_line_ends); i++)
            check_every_cut(format, usual_line_ends[i]);
}

TEST(a_file_that_has_lost_its_blank_lines_is_answered_unless_any_is_left)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "  \n", u8"\u00a0\r\n"};
    struct text out = {0};
    for (size_t i = 0; i < COUNT_OF(line_ends); i++) {
        const char *line_end = line_ends[i];
        size_t length = strlen(line_end);
        struct answer_key key = random_key(UVA11283, line_end);
        char blank_line[16], *at;
        snprintf(blank_line, sizeof blank_line, "%s%s", line_end, line_end);
        while ((at = strstr(as_string(&key.input), blank_line)) != NULL) {
            memmove(at, at + 2 * length, strlen(at + 2 * length));
            key.input.length -= 2 * length;
        }
        name_input(&key);
        assert_answered(&key);

        for (at = key.input.bytes; (at = strstr(at, line_end))[length]; at += length) {
            struct answer_key mixed = spliced(&key, (size_t)(at - key.input.bytes), 0, line_end);
            name_input(&mixed);
            struct error error = solve(&mixed, &out);
            assert_contains(error.message, "expected no blank line");
            assert_memory_equal(as_string(&out), key.answers.bytes, out.length);
            key_free(&mixed);
        }
        key_free(&key);
    }
    text_free(&out);
}

// Puts so many spaces before the text that a read ends at each of its bytes in turn.
static void check_every_end(struct answer_key *key, struct text *text)
{
    const size_t first_read = sizeof((struct source *)NULL)->raw; // in search of a byte order mark
    struct text whole = *text;
    *text = (struct text){0};
    for (size_t before = 0; before <= whole.length; before++) {
        text->length = 0;
        text_print(text, "%*s", (int)(first_read - before), "");
        text_append(text, &whole);
        name_case("%s, where a read ends after %zu bytes of:\n%s", format_names[key->format],
                  before, as_string(&whole));
        assert_answered(key);
    }
    text_free(text);
    *text = whole;
}

TEST(a_buffer_may_end_at_any_byte)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r", u8"\u00a0\n"};
    for (enum format format = UVA11283; format < FORMATS; format++) {
        for (size_t i = 0; i < COUNT_OF(line_ends); i++) {
            struct answer_key key = random_key(format, line_ends[i]);
            check_every_end(&key, &key.input);
            check_every_end(&key, &key.list);
            key_free(&key);
        }
    }
}

RUN_TESTS(cmocka_unit_test(a_qu_tile_spells_both_its_letters_in_any_cell),
          cmocka_unit_test(each_letter_is_found_in_any_cell),
          cmocka_unit_test(the_one_word_that_scores_may_stand_anywhere_in_its_list),
          cmocka_unit_test(a_small_letter_anywhere_changes_no_answer_and_is_not_valid),
          cmocka_unit_test(a_bad_byte_anywhere_is_refused_there),
          cmocka_unit_test(more_white_space_in_any_gap_changes_no_answer_and_is_not_valid),
          cmocka_unit_test(only_white_space_and_a_final_control_z_may_follow_the_last_case),
          cmocka_unit_test(an_input_cut_after_any_item_is_refused_there_and_keeps_its_answers),
          cmocka_unit_test(a_file_that_has_lost_its_blank_lines_is_answered_unless_any_is_left),
          cmocka_unit_test(a_buffer_may_end_at_any_byte))
