// Every boundary, from both sides. Wherever a length, a count or a size could choose between two
// routes through the code, it is swept across the switch, and the answers
// compared with the oracle's.
#include "answer_key.h"

#include <ctype.h>

#include "base/minmax.h"

static const char *const line_ends[] = {"\n", "\r\n", " "};
static const enum format boggle_formats_and_dict[] = {UVA11283, ALGOSPOT, GCPC2013, DICT};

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
    struct board board = {16, 16, ""};
    for (size_t cell = 0; cell < cell_count(&board); cell++)
        board.tiles[cell] = (char)('A' + cell / 16 % 5 * 5 + cell % 16 % 5);
    return board;
}

TEST(a_word_of_any_length_up_to_255_is_answered_and_a_longer_one_refused)
{
    for (size_t round = 0; round < COUNT_OF(boggle_formats_and_dict) * 256; round++) {
        enum format format = boggle_formats_and_dict[round / 256];
        size_t length = round % 256 + 1;
        struct test_case game = alphabet_case(format);
        if (format == DICT)
            game.board = roomy_board();
        char word[256];
        words_add(&game.words, "ABC", 3);
        spell_snake(&game.board, length, word);
        words_add(&game.words, word, length);
        word[length - 1] = 'Z';
        words_add(&game.words, word, length);
        for (size_t i = 0; i < length; i++) // which only reuse can spell
            word[i] = (char)(i % 2 ? game.board.tiles[1] : tolower(game.board.tiles[0]));
        words_add(&game.words, word, length);

        for (size_t i = 0; i < COUNT_OF(line_ends); i++) {
            struct answer_key key = write_key(format, &game, (size_t[]){0, 0, 0}, 3, line_ends[i]);
            if (length <= 255)
                assert_answered(&key);
            else
                assert_non_null(strstr(solve(&key, &key.answers).message, "255 letters"));
            key_free(&key);
        }
        words_free(&game.words);
    }
}

// Batches, blocks and hash tables all have sizes that are powers of two.
static bool is_near_a_switch(size_t count)
{
    return count < 132 || (count + 2) % 256 < 5;
}

TEST(a_list_of_any_length_is_answered)
{
    struct rng rng = {2};
    for (size_t count = 0; count < 1030; count++) {
        for (size_t f = 0; f < COUNT_OF(boggle_formats_and_dict) && is_near_a_switch(count); f++) {
            enum format format = boggle_formats_and_dict[f];
            struct test_case game = alphabet_case(format);
            add_random_words(&rng, &game, 7, count ? count - 1 : 0);
            if (count || format == DICT) // no other word is as long, so it must count
                words_add(&game.words, "ABCDHGFE", 8);
            assert_cases(format, &game, (size_t[]){0, 0, 0}, 3, line_ends[(count + f) % 3]);
            words_free(&game.words);
        }
    }
}

TEST(a_board_of_any_shape_is_answered)
{
    static const size_t sides[] = {1, 2, 3, 4, 5, 7, 8, 9, 13, 16, 17, 32, 33, 63, 64};
    struct rng rng = {3};
    for (size_t round = 0; round < COUNT_OF(sides) * COUNT_OF(sides); round++) {
        size_t rows = sides[round / COUNT_OF(sides)], columns = sides[round % COUNT_OF(sides)];
        if (rows * columns > 260 && rows + columns < 128)
            continue; // the oracle is slow on those, and they are past every switch
        struct test_case game = {0};
        random_board(&rng, &game.board, rows, columns, "ABCDEFGHIJKLMNOPRSTUVWXYZ");
        add_random_words(&rng, &game, 6, rows * columns > 260 ? 2 : 12);
        char corner[3]; // a word that ends in the last cell
        for (size_t i = 0; i < 3 && rows * columns >= 3; i++)
            corner[i] = game.board.tiles[rows * columns - 3 + i];
        words_add(&game.words, rows * columns >= 3 ? corner : "ABC", 3);
        assert_case(DICT, &game, "\n");
        words_free(&game.words);
    }
}

// Returns whether --dict takes the board, which has `cells` on each of its lines.
static bool is_board(size_t lines, size_t cells, const char *between_lines)
{
    struct answer_key key = {.format = DICT};
    text_put(&key.list, "aaa");
    for (size_t cell = 0; cell < lines * cells; cell++)
        text_print(&key.input, "%sB", cell && cell % cells == 0 ? between_lines : "");
    bool is_taken = solve(&key, &key.answers).status == STATUS_OK;
    size_t printed = 0;
    for (size_t i = 0; i < key.answers.length; i++)
        printed += key.answers.bytes[i] == 'B';
    assert_int_equal(printed, is_taken ? lines * cells : 0);
    key_free(&key);
    return is_taken;
}

TEST(each_form_of_board_takes_its_own_sizes_and_no_others)
{
    for (size_t size = 1; size <= 66; size++) {
        bool is_game = size == 16 || size == 25 || size == 36;
        assert_int_equal(is_board(1, size, ""), is_game);
        assert_int_equal(is_board(2, size, "\n"), size <= 8 || is_game);
        assert_int_equal(is_board(size, 2, "\n"), size >= 2 && size <= 64);
        assert_int_equal(is_board(2, size, "/"), size <= 64);
        assert_int_equal(is_board(size, 2, "/"), size >= 2 && size <= 64);
    }
}

TEST(every_bag_of_up_to_13_marbles_of_each_colour_is_answered)
{
    static struct test_case queries[14];
    for (uint32_t code = 0; code < 14 * 14 * 14; code++) {
        for (uint32_t first = 0; first < 14; first++) {
            struct test_case *query = &queries[first];
            const uint32_t marbles[] = {first, code % 14, code / 14 % 14, code / 14 / 14};
            memcpy(query->marbles, marbles, sizeof marbles);
            for (query->colours = 4; query->colours && !marbles[query->colours - 1];)
                query->colours--;
        }
        assert_cases(UVA11125, queries, NULL, 14, line_ends[code % 2]);
    }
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

static void check_number(const struct number *number, const char *digits, bool is_one,
                         bool is_too_large)
{
    struct answer_key key = {.format = number->format};
    text_put(&key.list, "sea");
    text_print(&key.input, "%s%s%s", number->before, digits, number->after);
    text_put(&key.answers, number->answers);
    if (is_one) {
        assert_answered(&key);
    } else {
        char quoted[24];
        snprintf(quoted, sizeof quoted, "found \"%.12s", digits);
        struct error error = solve(&key, &key.answers);
        assert_int_equal(strstr(error.message, quoted) != NULL, is_too_large);
        assert_true(!is_too_large || (error.status == STATUS_BAD_INPUT && !key.answers.length));
    }
    key_free(&key);
}

TEST(a_number_of_any_length_has_its_value_and_none_wraps_around)
{
    for (const struct number *number = numbers; number < numbers + COUNT_OF(numbers); number++) {
        char digits[300];
        for (int length = 1; length <= 256; length++) {
            snprintf(digits, sizeof digits, "%0*d", length, 1);
            check_number(number, digits, length <= 255, length > 255);
            digits[0] = '1';
            check_number(number, digits, length == 1, strtoull(digits, NULL, 10) > number->most);
        }
        for (unsigned bits = 4; bits < 64; bits++) { // each is 1 in an integer that is too narrow
            snprintf(digits, sizeof digits, "%llu", (1ULL << bits) + 1);
            check_number(number, digits, false, (1ULL << bits) + 1 > number->most);
        }
        check_number(number, "18446744073709551617", false, true);
        for (unsigned past = 0; past < 2; past++) {
            snprintf(digits, sizeof digits, "%llu", number->most + past);
            check_number(number, digits, false, past);
        }
    }
}

// Whether an input is valid with these many cases and items, of which the last has that size. An
// item is a word with its letters, or a colour with its marbles.
static bool is_valid_with(enum format format, size_t cases, size_t items, size_t size)
{
    static const size_t again[3000] = {0};
    struct test_case test_case = alphabet_case(format);
    for (size_t i = 0; i + 1 < items; i++) {
        const char word[] = {(char)('A' + i / 26 / 26), (char)('B' + i / 26 % 25),
                             (char)('C' + i % 24), (char)('D' + i % 13)};
        words_add(&test_case.words, word, sizeof word);
    }
    test_case.colours = (uint32_t)items;
    test_case.marbles[0] = (uint32_t)size;
    if (items)
        words_add(&test_case.words, "ABCZZZZZZZZZZZZZZZZ", format == UVA11125 ? 1 : size);
    struct answer_key key = write_key(format, &test_case, again, cases, "\n");
    bool is_legal = is_valid(problem_of(format), &key.input);
    key_free(&key);
    words_free(&test_case.words);
    return is_legal;
}

TEST(an_input_is_valid_up_to_each_bound_of_its_statement_and_no_further)
{
    static const struct bounds {
        size_t least, most;
    } statements[][3] = {
        [UVA11283] = {{0, 0}, {1, 100}, {3, 16}}, // cases, items and sizes; 0 is no upper bound
        [ALGOSPOT] = {{1, 50}, {1, 10}, {1, 10}},
        [GCPC2013] = {{2, 29}, {2, 0}, {1, 8}},
        [UVA11125] = {{1, 2999}, {1, 0}, {0, 7}}, // a fifth colour cannot be read at all
    };
    for (enum format format = 0; format < DICT; format++) {
        for (size_t which = 0; which < 3; which++) {
            struct bounds bounds = statements[format][which];
            const size_t values[] = {larger(bounds.least, 1) - 1, bounds.least,
                                     larger(bounds.most, 2), larger(bounds.most, 2) + 1};
            for (size_t i = which == 2 && bounds.least == 1; i < COUNT_OF(values); i++) {
                size_t sizes[] = {2, 2, 3};
                sizes[which] = values[i];
                assert_int_equal(is_valid_with(format, sizes[0], sizes[1], sizes[2]),
                                 values[i] >= bounds.least &&
                                     (values[i] <= bounds.most || !bounds.most));
            }
        }
    }
}

TEST(a_heading_may_have_up_to_255_bytes)
{
    for (const struct number *number = numbers; number->format != DICT; number++) {
        for (int length = 250; length < 260 && !*number->before; length++) {
            struct answer_key key = {.format = number->format};
            text_print(&key.input, "  Input%*s\n1%s", length - 5, "one", number->after);
            assert_int_equal(solve(&key, &key.answers).at.line, length > 255);
            assert_string_equal(as_string(&key.answers), length > 255 ? "" : number->answers);
            key_free(&key);
        }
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
