// Every position. What is special in one cell, word or byte is tried in each of them.
#include "answer_key.h"

#include <ctype.h>

enum { CASES = 3 };

static struct answer_key random_key(enum format format, const char *line_end)
{
    struct rng rng = {format};
    struct test_case cases[CASES];
    for (size_t i = 0; i < CASES; i++) {
        cases[i] = random_case(&rng, format, 4);
        cases[i].board = format == GCPC2013 ? cases[0].board : cases[i].board; // so it has a word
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
        char next = board->tiles[near[i]], other = board->tiles[near[(i + 1) % count]];
        char last = board->tiles[further[further[0] == cell && onward > 1]], word[8];
        last = (char)(last == QU_TILE ? 'U' : last);
        words_add(&game->words, word, (size_t)sprintf(word, "%s%c%c", tile, next, last));
        words_add(&game->words, word, (size_t)sprintf(word, "%c%s%c", other, tile, next));
        words_add(&game->words, word, (size_t)sprintf(word, "%c%c%s", last, next, tile));
    }
}

TEST(a_qu_tile_spells_both_its_letters_in_any_cell)
{
    static const size_t shapes[][2] = {{4, 4}, {1, 4}, {4, 2}, {5, 5}, {8, 8}, {5, 13}};
    struct rng rng = {1};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        for (size_t cell = 0; cell < shapes[i][0] * shapes[i][1]; cell++) {
            struct test_case game = {0};
            random_board(&rng, &game.board, shapes[i][0], shapes[i][1], "ABCDEFGHIJKLMNOPRSTVWXYZ");
            game.board.tiles[cell] = QU_TILE;
            add_words_through(&game, cell, "QU");
            add_words_through(&game, cell, "Q");
            add_words_through(&game, cell, "U");
            assert_case(DICT, &game, "\n");
            words_free(&game.words);
        }
    }
}

TEST(each_letter_is_found_in_any_cell)
{
    for (enum format format = 0; format < FORMATS; format++) {
        struct test_case game = alphabet_case(format);
        size_t cells = format == UVA11125 ? 0 : cell_count(&game.board);
        for (size_t round = 0; round < ALPHABET * cells; round++) {
            size_t cell = round % cells;
            for (size_t i = 0; i < cells; i++)
                game.board.tiles[i] = (char)('A' + (i + round / cells) % ALPHABET);
            game.words.count = 0;
            add_words_through(&game, cell, (char[]){game.board.tiles[cell], '\0'});
            assert_cases(format, &game, (size_t[]){0, 0}, 2, "\n");
        }
        words_free(&game.words);
    }
}

TEST(the_one_word_that_scores_may_stand_anywhere_in_its_list)
{
    enum { WORDS = 130 };
    for (enum format format = 0; format < FORMATS; format++) {
        for (size_t place = 0; place < WORDS && format != UVA11125; place++) {
            struct test_case game = alphabet_case(format);
            for (size_t i = 0; i < WORDS; i++) {
                char word[] = "ABCDHG";
                word[i % 6] = (char)(i == place ? word[i % 6] : "ZP"[i / 6 % 2]);
                words_add(&game.words, word, format == ALGOSPOT ? 4 : 6);
            }
            assert_cases(format, &game, NULL, 1, place % 2 ? "\n" : "\r\n");
            words_free(&game.words);
        }
    }
}

static struct position position_of(const struct text *text, size_t at)
{
    struct position position = {1, 1};
    for (size_t i = 0; i < at; i++)
        position = text->bytes[i] == '\n' ? (struct position){position.line + 1, 1}
                                          : (struct position){position.line, position.column + 1};
    return position;
}

TEST(a_small_letter_anywhere_changes_no_answer_and_is_not_valid)
{
    struct text out = {0};
    for (enum format format = 0; format <= GCPC2013; format++) {
        struct answer_key key = random_key(format, "\n");
        assert_true(is_valid(problem_of(format), &key.input));
        for (char *at = key.input.bytes; at < key.input.bytes + key.input.length; at++) {
            if (!isupper(*at))
                continue;
            *at = (char)tolower(*at);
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
    size_t start = at, answered = 0;
    while (start > 0 && !isspace(key->input.bytes[start - 1]))
        start--;
    for (size_t i = 0; i < CASES && key->input_ends[i] <= at; i++)
        answered = key->answer_ends[i];
    struct position expected = position_of(&key->input, start);
    assert_error_at(&error, expected.line, expected.column, "expected");
    assert_int_equal(out.length, answered);
    assert_memory_equal(as_string(&out), key->answers.bytes, answered);
    text_free(&out);
}

TEST(a_bad_byte_anywhere_is_refused_there)
{
    // The neighbours in ASCII of the letters and the digits, and a letter with its top bit set.
    static const char bad_bytes[] = {'@', '[', '`', '{', ':', '/', '\0', '\xc1'};
    for (size_t round = 0; round < 2 * (size_t)FORMATS; round++) {
        struct answer_key key = random_key((enum format)(round / 2), round % 2 ? "\n" : "\r\n");
        for (size_t at = 0; at < key.input.length; at++) {
            char good = key.input.bytes[at];
            for (size_t i = 0; i < COUNT_OF(bad_bytes) && !isspace(good); i++) {
                key.input.bytes[at] = bad_bytes[i];
                if (key.format != DICT || bad_bytes[i] != '/') // which ends a row there
                    assert_refused_at(&key, at);
            }
            key.input.bytes[at] = good;
        }
        key_free(&key);
    }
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

TEST(more_white_space_in_any_gap_changes_no_answer_and_is_not_valid)
{
    static const char *const extras[] = {" ", "\t", "\v", "\f", u8"\u00a0", "\r", "\n", " \n\n"};
    for (enum format format = 0; format < DICT; format++) {
        struct answer_key key = random_key(format, "\n");
        for (size_t round = 0; round < (key.input.length + 1) * COUNT_OF(extras); round++) {
            size_t at = round / COUNT_OF(extras);
            const char *extra = extras[round % COUNT_OF(extras)], *input = as_string(&key.input);
            bool is_at_line_end = at == 0 || input[at - 1] == '\n' || input[at] == '\n';
            if (!is_at_line_end && (input[at] != ' ' || strpbrk(extra, "\r\n")))
                continue; // inside an item, or it would break a query's line
            struct answer_key spaced = spliced(&key, at, 0, extra);
            assert_answered(&spaced);
            assert_false(is_valid(problem_of(format), &spaced.input));
            key_free(&spaced);
        }
        key_free(&key);
    }
}

TEST(only_white_space_and_a_final_control_z_may_follow_the_last_case)
{
    static const char bytes[] = {'\x1a', '\r', '\n', ' ', '#'};
    for (size_t round = 0; round < (size_t)FORMATS * 5 * 5 * 5 * 3; round++) {
        size_t code = round / FORMATS;
        char tail[] = {bytes[code % 5], bytes[code / 5 % 5], bytes[code / 25 % 5], '\0'};
        tail[code / 125 + 1] = '\0';
        const char *rest = tail + strspn(tail, "\r\n ");
        bool is_harmless = !*rest || (*rest == '\x1a' && strstr("\r\n", rest + 1));

        struct answer_key key = random_key(round % FORMATS, "\n");
        struct text out = {0};
        text_put(&key.input, tail);
        assert_int_equal(solve(&key, &out).status, is_harmless ? STATUS_OK : STATUS_BAD_INPUT);
        assert_string_equal(as_string(&out), as_string(&key.answers));
        text_free(&out);
        key_free(&key);
    }
}

TEST(an_input_cut_after_any_item_is_refused_there_and_keeps_its_answers)
{
    struct text out = {0};
    for (size_t round = 0; round < 2 * (size_t)DICT; round++) {
        struct answer_key key = random_key((enum format)(round / 2), round % 2 ? "\n" : "\r\n");
        for (size_t at = 1; at < key.input.length - 2; at++) {
            if (key.input.bytes[at - 1] != '\n' && key.input.bytes[at] != "\r\n"[round % 2])
                continue;
            struct answer_key cut = spliced(&key, at, key.input.length - at, "");
            struct error error = solve(&cut, &out);
            struct position end = position_of(&key.input, at);
            size_t answered = 0;
            for (size_t i = 0; i < CASES && key.input_ends[i] <= at + 2 - round % 2; i++)
                answered = key.answer_ends[i];
            assert_error_at(&error, end.line, end.column, "found the end of the input");
            assert_int_equal(out.length, answered);
            key_free(&cut);
        }
        key_free(&key);
    }
    text_free(&out);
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
        assert_answered(&key);

        for (at = key.input.bytes; (at = strstr(at, line_end))[length]; at += length) {
            struct answer_key mixed = spliced(&key, (size_t)(at - key.input.bytes), 0, line_end);
            assert_non_null(strstr(solve(&mixed, &out).message, "expected no blank line"));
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
        assert_answered(key);
    }
    text_free(text);
    *text = whole;
}

TEST(a_buffer_may_end_at_any_byte)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r", u8"\u00a0\n"};
    for (size_t round = 0; round < COUNT_OF(line_ends) * FORMATS; round++) {
        struct answer_key key = random_key(round % FORMATS, line_ends[round / FORMATS]);
        check_every_end(&key, &key.input);
        check_every_end(&key, &key.list);
        key_free(&key);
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
