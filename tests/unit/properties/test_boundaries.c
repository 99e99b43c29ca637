// Every boundary, from both sides. Wherever a length, a count or a size could choose between two
// routes through the code, it is swept across the switch, and the answers are held to the oracle's.
#include "answer_key.h"

static const char *const line_ends[] = {"\n", "\r\n", " "};
static const enum format boggle_formats_and_dict[] = {UVA11283, ALGOSPOT, GCPC2013, DICT};
static const size_t three_times[3] = {0}; // an order of cases, which repeats the first

// The letters along the rows, back and forth, which is a path until the board runs out.
static void spell_snake(const struct board *board, size_t length, char *word)
{
    for (size_t i = 0; i < length; i++) {
        size_t row = i / board->columns % board->rows, along = i % board->columns;
        word[i] =
            board->tiles[row * board->columns + (row % 2 ? board->columns - 1 - along : along)];
    }
}

// No cell touches two of one letter, so the oracle never has to backtrack far.
static struct board roomy_board(void)
{
    struct board board = {.rows = 16, .columns = 16};
    for (size_t cell = 0; cell < cell_count(&board); cell++)
        board.tiles[cell] = (char)('A' + cell / 16 % 5 * 5 + cell % 16 % 5);
    return board;
}

// Has three words of that length: a path, the same with a wrong last letter, and aBaB..., which
// only reuse can spell.
static struct test_case game_with_words_of(enum format format, size_t length)
{
    struct test_case game = alphabet_case(format);
    if (format == DICT)
        game.board = roomy_board();
    char word[256];
    words_add(&game.words, "ABC", 3);
    spell_snake(&game.board, length, word);
    words_add(&game.words, word, length);
    word[length - 1] = 'Z';
    words_add(&game.words, word, length);
    for (size_t i = 0; i < length; i++)
        word[i] = "aB"[i % 2];
    words_add(&game.words, word, length);
    return game;
}

static void check_words_of(enum format format, size_t length)
{
    struct test_case game = game_with_words_of(format, length);
    name_case("%s, with words of %zu letters", format_names[format], length);
    for (size_t i = 0; i < COUNT_OF(line_ends); i++) {
        struct answer_key key = write_key(format, &game, three_times, 3, line_ends[i]);
        if (length <= 255) {
            assert_answered(&key);
        } else {
            struct error error = solve(&key, &key.answers);
            assert_contains(error.message, "255 letters");
        }
        key_free(&key);
    }
    words_free(&game.words);
}

TEST(a_word_of_any_length_up_to_255_is_answered_and_a_longer_one_refused)
{
    for (size_t i = 0; i < COUNT_OF(boggle_formats_and_dict); i++)
        for (size_t length = 1; length <= 256; length++)
            check_words_of(boggle_formats_and_dict[i], length);
}

static void check_list_of(struct rng *rng, enum format format, size_t count)
{
    struct test_case game = alphabet_case(format);
    if (count > 0) {
        add_random_words(rng, &game, 7, count - 1);
        words_add(&game.words, "ABCDHGFE", 8); // no other word is as long, so it must count
    }
    name_case("%s, with a list of %zu words", format_names[format], count);
    for (size_t i = 0; i < COUNT_OF(line_ends); i++)
        assert_cases(format, &game, three_times, 3, line_ends[i]);
    words_free(&game.words);
}

// Batches, blocks and hash tables all have sizes that are powers of two.
TEST(a_list_of_any_length_is_answered)
{
    struct rng rng = {.state = 2};
    for (size_t i = 0; i < COUNT_OF(boggle_formats_and_dict); i++) {
        enum format format = boggle_formats_and_dict[i];
        size_t fewest = format == DICT ? 1 : 0; // --dict refuses an empty list
        for (size_t count = fewest; count < 132; count++)
            check_list_of(&rng, format, count);
        for (size_t middle = 256; middle <= 1024; middle += 256)
            for (size_t count = middle - 2; count <= middle + 2; count++)
                check_list_of(&rng, format, count);
    }
}

enum { LARGE_BOARD = 260 }; // cells; the oracle is slow above this, which is past every switch

static void check_board_of(struct rng *rng, size_t rows, size_t columns)
{
    size_t cells = rows * columns;
    struct test_case game = {0};
    random_board(rng, &game.board, rows, columns, "ABCDEFGHIJKLMNOPRSTUVWXYZ");
    add_random_words(rng, &game, 6, cells > LARGE_BOARD ? 2 : 12);
    if (cells >= 3) // a word that ends in the last cell
        words_add(&game.words, game.board.tiles + cells - 3, 3);
    name_case("a board of %zu rows and %zu columns", rows, columns);
    assert_case(DICT, &game, "\n");
    words_free(&game.words);
}

TEST(a_board_of_any_shape_is_answered)
{
    static const size_t sides[] = {1, 2, 3, 4, 5, 7, 8, 9, 13, 16, 17, 32, 33, 63, 64};
    struct rng rng = {.state = 3};
    for (size_t down = 0; down < COUNT_OF(sides); down++)
        for (size_t across = 0; across < COUNT_OF(sides); across++)
            if (sides[down] * sides[across] <= LARGE_BOARD)
                check_board_of(&rng, sides[down], sides[across]);
    check_board_of(&rng, 64, 64);
}

// Gives --dict so many lines of so many B's. If that is a board, its answer must show every cell.
static void check_form(size_t lines, size_t cells, const char *between_lines, bool is_board)
{
    struct answer_key key = {.format = DICT};
    text_put(&key.list, "aaa");
    for (size_t line = 0; line < lines; line++) {
        text_put(&key.input, line > 0 ? between_lines : "");
        for (size_t cell = 0; cell < cells; cell++)
            text_put(&key.input, "B");
    }
    name_case("%zu rows of %zu cells:\n%.200s", lines, cells, as_string(&key.input));
    assert_int_equal(solve(&key, &key.answers).status, is_board ? STATUS_OK : STATUS_BAD_INPUT);
    size_t printed = 0;
    for (size_t i = 0; i < key.answers.length; i++)
        if (key.answers.bytes[i] == 'B')
            printed++;
    assert_int_equal(printed, is_board ? lines * cells : 0);
    key_free(&key);
}

TEST(each_form_of_board_takes_its_own_sizes_and_no_others)
{
    for (size_t size = 1; size <= 66; size++) {
        bool is_game = size == 16 || size == 25 || size == 36;
        check_form(1, size, "", is_game);
        check_form(2, size, "\n", size <= 8 || is_game);
        check_form(size, 2, "\n", size >= 2 && size <= 64);
        check_form(2, size, "/", size <= 64);
        check_form(size, 2, "/", size >= 2 && size <= 64);
    }
}

// Tries each count of the first colour with these counts of the others, as one input. A query
// leaves out any zeros at its end.
static void check_bags_with(uint32_t second, uint32_t third, uint32_t fourth)
{
    static struct test_case queries[14];
    for (uint32_t first = 0; first <= 13; first++) {
        struct test_case *query = &queries[first];
        const uint32_t marbles[] = {first, second, third, fourth};
        memcpy(query->marbles, marbles, sizeof marbles);
        query->colours = 4;
        while (query->colours > 0 && marbles[query->colours - 1] == 0)
            query->colours--;
    }
    name_case("the bags that end %u %u %u", (unsigned)second, (unsigned)third, (unsigned)fourth);
    assert_cases(UVA11125, queries, NULL, COUNT_OF(queries), "\n");
    assert_cases(UVA11125, queries, NULL, COUNT_OF(queries), "\r\n");
}

TEST(every_bag_of_up_to_13_marbles_of_each_colour_is_answered)
{
    for (uint32_t second = 0; second <= 13; second++)
        for (uint32_t third = 0; third <= 13; third++)
            for (uint32_t fourth = 0; fourth <= 13; fourth++)
                check_bags_with(second, third, fourth);
}

#define BOARD "TNXO\nAAEI\nIOSR\nBFRH\n"
#define BIG_BOARD "TNXOX\nAAEIX\nIOSRX\nBFRHX\nXXXXX\n"

// Each number of each format, between the rest of an input in which it is 1, with its limit.
static const struct number {
    enum format format;
    const char *before, *after, *answers;
    unsigned long long most;
} numbers[] = {
    {UVA11283, "", "\n" BOARD "1\nRISE\n", "Score for Boggle game #1: 1\n", 2147483647},
    {UVA11283, "1\n" BOARD, "\nRISE\n", "Score for Boggle game #1: 1\n", 5000000},
    {ALGOSPOT, "", "\n" BIG_BOARD "1\nRISE\n", "RISE YES\n", 2147483647},
    {ALGOSPOT, "1\n" BIG_BOARD, "\nRISE\n", "RISE YES\n", 5000000},
    {GCPC2013, "", "\nRISE\n1\n" BOARD, "1 RISE 1\n", 5000000},
    {GCPC2013, "1\nRISE\n", "\n" BOARD, "1 RISE 1\n", 2147483647},
    {GCPC2013, "1\nRISE\n\n", "\n" BOARD, "1 RISE 1\n", 2147483647},
    {UVA11125, "", "\n2 4 4\n", "8\n", 2147483647},
    {UVA11125, "1\n", " 0\n", "1\n", 4},
    {UVA11125, "1\n2 2 ", "\n", "2\n", 13},
    {UVA11125, "1 2 2\n", "\n", "2\n", 13},
    {DICT, "", " 3\nSEA\n", "1\t1\tSEA\n\t1\tSEA\n", 64},
    {DICT, "3 ", "\nS\nE\nA\n", "1\t1\tS/E/A\n\t1\tSEA\n", 64},
};

enum reading { READ_AS_ONE, READ_AS_ANOTHER, TOO_LARGE };

static void check_number(const struct number *number, const char *digits, enum reading reading)
{
    struct answer_key key = {.format = number->format};
    text_put(&key.list, "sea");
    text_print(&key.input, "%s%s%s", number->before, digits, number->after);
    text_put(&key.answers, number->answers);
    name_case("%s, on the input:\n%s", format_names[key.format], as_string(&key.input));
    char quoted[24];
    snprintf(quoted, sizeof quoted, "found \"%.12s", digits);
    if (reading == READ_AS_ONE) {
        assert_answered(&key);
    } else if (reading == READ_AS_ANOTHER) { // so the input may be refused, but not at the number
        struct error error = solve(&key, &key.answers);
        assert_null(strstr(error.message, quoted));
    } else {
        struct error error = solve(&key, &key.answers);
        assert_contains(error.message, quoted);
        assert_int_equal(error.status, STATUS_BAD_INPUT);
        assert_int_equal(key.answers.length, 0);
    }
    key_free(&key);
}

// The digits must not be 1.
static void check_against_limit(const struct number *number, const char *digits)
{
    bool is_too_large = strtoull(digits, NULL, 10) > number->most;
    check_number(number, digits, is_too_large ? TOO_LARGE : READ_AS_ANOTHER);
}

TEST(a_number_of_any_length_has_its_value_and_none_wraps_around)
{
    for (const struct number *number = numbers; number < numbers + COUNT_OF(numbers); number++) {
        char digits[300];
        check_number(number, "1", READ_AS_ONE);
        for (int length = 2; length <= 256; length++) {
            snprintf(digits, sizeof digits, "%0*d", length, 1); // 01, 001 and so on
            check_number(number, digits, length <= 255 ? READ_AS_ONE : TOO_LARGE);
            digits[0] = '1'; // 11, 101 and so on
            check_against_limit(number, digits);
        }
        for (unsigned bits = 4; bits < 64; bits++) { // each is 1 in an integer that is too narrow
            snprintf(digits, sizeof digits, "%llu", (1ULL << bits) + 1);
            check_against_limit(number, digits);
        }
        check_number(number, "18446744073709551617", TOO_LARGE); // 2^64 + 1
        snprintf(digits, sizeof digits, "%llu", number->most);
        check_number(number, digits, READ_AS_ANOTHER);
        snprintf(digits, sizeof digits, "%llu", number->most + 1);
        check_number(number, digits, TOO_LARGE);
    }
}

// The sizes of an input, on one side of a bound of its statement. `letters` is the length of the
// last word, and `marbles` the count of the first colour.
static const struct sizes {
    enum format format;
    bool is_legal;
    uint32_t cases, words, letters, colours, marbles;
} bounds[] = {
    {.format = UVA11283, .cases = 0, .words = 2, .letters = 3, .is_legal = true},
    {.format = UVA11283, .cases = 2, .words = 2, .letters = 3, .is_legal = true},
    {.format = UVA11283, .cases = 3, .words = 2, .letters = 3, .is_legal = true},
    {.format = UVA11283, .cases = 2, .words = 0, .letters = 3, .is_legal = false},
    {.format = UVA11283, .cases = 2, .words = 1, .letters = 3, .is_legal = true},
    {.format = UVA11283, .cases = 2, .words = 100, .letters = 3, .is_legal = true},
    {.format = UVA11283, .cases = 2, .words = 101, .letters = 3, .is_legal = false},
    {.format = UVA11283, .cases = 2, .words = 2, .letters = 2, .is_legal = false},
    {.format = UVA11283, .cases = 2, .words = 2, .letters = 16, .is_legal = true},
    {.format = UVA11283, .cases = 2, .words = 2, .letters = 17, .is_legal = false},

    {.format = ALGOSPOT, .cases = 0, .words = 2, .letters = 3, .is_legal = false},
    {.format = ALGOSPOT, .cases = 1, .words = 2, .letters = 3, .is_legal = true},
    {.format = ALGOSPOT, .cases = 50, .words = 2, .letters = 3, .is_legal = true},
    {.format = ALGOSPOT, .cases = 51, .words = 2, .letters = 3, .is_legal = false},
    {.format = ALGOSPOT, .cases = 2, .words = 0, .letters = 3, .is_legal = false},
    {.format = ALGOSPOT, .cases = 2, .words = 1, .letters = 3, .is_legal = true},
    {.format = ALGOSPOT, .cases = 2, .words = 10, .letters = 3, .is_legal = true},
    {.format = ALGOSPOT, .cases = 2, .words = 11, .letters = 3, .is_legal = false},
    {.format = ALGOSPOT, .cases = 2, .words = 2, .letters = 1, .is_legal = true},
    {.format = ALGOSPOT, .cases = 2, .words = 2, .letters = 10, .is_legal = true},
    {.format = ALGOSPOT, .cases = 2, .words = 2, .letters = 11, .is_legal = false},

    {.format = GCPC2013, .cases = 1, .words = 2, .letters = 3, .is_legal = false},
    {.format = GCPC2013, .cases = 2, .words = 2, .letters = 3, .is_legal = true},
    {.format = GCPC2013, .cases = 29, .words = 2, .letters = 3, .is_legal = true},
    {.format = GCPC2013, .cases = 30, .words = 2, .letters = 3, .is_legal = false},
    {.format = GCPC2013, .cases = 2, .words = 1, .letters = 3, .is_legal = false},
    {.format = GCPC2013, .cases = 2, .words = 3, .letters = 3, .is_legal = true},
    {.format = GCPC2013, .cases = 2, .words = 2, .letters = 1, .is_legal = true},
    {.format = GCPC2013, .cases = 2, .words = 2, .letters = 8, .is_legal = true},
    {.format = GCPC2013, .cases = 2, .words = 2, .letters = 9, .is_legal = false},

    {.format = UVA11125, .cases = 0, .colours = 2, .marbles = 3, .is_legal = false},
    {.format = UVA11125, .cases = 1, .colours = 2, .marbles = 3, .is_legal = true},
    {.format = UVA11125, .cases = 2999, .colours = 2, .marbles = 3, .is_legal = true},
    {.format = UVA11125, .cases = 3000, .colours = 2, .marbles = 3, .is_legal = false},
    {.format = UVA11125, .cases = 2, .colours = 0, .marbles = 3, .is_legal = false},
    {.format = UVA11125, .cases = 2, .colours = 1, .marbles = 3, .is_legal = true},
    {.format = UVA11125, .cases = 2, .colours = 3, .marbles = 3, .is_legal = true},
    {.format = UVA11125, .cases = 2, .colours = 4, .marbles = 3, .is_legal = true},
    {.format = UVA11125, .cases = 2, .colours = 2, .marbles = 0, .is_legal = true},
    {.format = UVA11125, .cases = 2, .colours = 2, .marbles = 7, .is_legal = true},
    {.format = UVA11125, .cases = 2, .colours = 2, .marbles = 8, .is_legal = false},
};

static bool is_valid_with(const struct sizes *sizes)
{
    static const size_t again[3000] = {0};
    struct test_case test_case = alphabet_case(sizes->format);
    for (size_t i = 1; i < sizes->words; i++) { // distinct words, which spell the digits of i
        const char word[] = {'X', (char)('A' + i / 10), (char)('A' + i % 10)};
        words_add(&test_case.words, word, sizeof word);
    }
    if (sizes->words > 0) // gcpc2013 wants a word on each board
        words_add(&test_case.words, "ABCDHGFEIJKLPONMZ", sizes->letters);
    test_case.colours = sizes->colours;
    test_case.marbles[0] = sizes->marbles;
    struct answer_key key = write_key(sizes->format, &test_case, again, sizes->cases, "\n");
    name_case("%s, on the input:\n%.200s", format_names[key.format], as_string(&key.input));
    bool is_legal = is_valid(problem_of(sizes->format), &key.input);
    key_free(&key);
    words_free(&test_case.words);
    return is_legal;
}

TEST(an_input_is_valid_up_to_each_bound_of_its_statement_and_no_further)
{
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        assert_int_equal(is_valid_with(&bounds[i]), bounds[i].is_legal);
}

// `first` is the first number of an input.
static void check_heading(const struct number *first, int length)
{
    struct answer_key key = {.format = first->format};
    text_print(&key.input, "  Input%*s\n1%s", length - (int)strlen("Input"), "one", first->after);
    name_case("%s, under a heading of %d bytes", format_names[key.format], length);
    struct error error = solve(&key, &key.answers);
    if (length <= 255) {
        assert_string_equal(error.message, "");
        assert_string_equal(as_string(&key.answers), first->answers);
    } else {
        assert_error_at(&error, 1, 3, "found \"Input\"");
        assert_string_equal(as_string(&key.answers), "");
    }
    key_free(&key);
}

TEST(a_heading_may_have_up_to_255_bytes)
{
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        bool may_have_heading = numbers[i].format != DICT && !*numbers[i].before;
        for (int length = 250; length < 260 && may_have_heading; length++)
            check_heading(&numbers[i], length);
    }
}

RUN_TESTS(cmocka_unit_test(a_word_of_any_length_up_to_255_is_answered_and_a_longer_one_refused),
          cmocka_unit_test(a_list_of_any_length_is_answered),
          cmocka_unit_test(a_board_of_any_shape_is_answered),
          cmocka_unit_test(each_form_of_board_takes_its_own_sizes_and_no_others),
          cmocka_unit_test(every_bag_of_up_to_13_marbles_of_each_colour_is_answered),
          cmocka_unit_test(a_number_of_any_length_has_its_value_and_none_wraps_around),
          cmocka_unit_test(an_input_is_valid_up_to_each_bound_of_its_statement_and_no_further),
          cmocka_unit_test(a_heading_may_have_up_to_255_bytes))
