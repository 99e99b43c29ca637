// What a publisher adds to a long word list never changes a score.
#include <unistd.h>

#include "answer_key.h"

enum { SEEDS = 200, LIST_WORDS = 150 };

// How the list is published. Each title, footer and comment holds words that are not in the list,
// and may be on the board.
struct layout {
    bool has_title, has_footer, has_comments, has_ranks, has_counts;
    const char *separator, *line_end;
};

static struct layout random_layout(struct rng *rng)
{
    static const char *const separators[] = {" ", "\t", ",", "; "};
    static const char *const line_ends[] = {"\n", "\r\n", "\r", " \n", "\t\r\n", "\n\n"};
    struct layout layout;
    layout.has_title = rng_one_in(rng, 2);
    layout.has_footer = rng_one_in(rng, 2);
    layout.has_comments = rng_one_in(rng, 2);
    layout.has_ranks = rng_one_in(rng, 2);
    layout.has_counts = rng_one_in(rng, 2);
    layout.separator = separators[rng_below(rng, COUNT_OF(separators))];
    layout.line_end = line_ends[rng_below(rng, COUNT_OF(line_ends))];
    return layout;
}

// Adds a line of two to six words that follow the board.
static void put_prose(struct rng *rng, const struct board *board, const struct layout *layout,
                      struct text *list)
{
    for (size_t left = rng_between(rng, 2, 6); left > 0; left--) {
        char word[WORD_LIMIT];
        random_word(rng, board, 5, word);
        text_print(list, "%s ", word);
    }
    text_print(list, "(2019).%s", layout->line_end);
}

static void put_list(struct rng *rng, const struct test_case *game, const struct layout *layout,
                     struct text *list)
{
    if (layout->has_title)
        put_prose(rng, &game->board, layout, list);
    for (size_t i = 0; i < game->words.count; i++) {
        if (layout->has_comments && rng_one_in(rng, 3)) {
            text_put(list, "# ");
            put_prose(rng, &game->board, layout, list);
        }
        if (layout->has_ranks)
            text_print(list, "%zu.%s", i + 1, layout->separator);
        text_put(list, word_at(&game->words, i));
        if (layout->has_counts)
            text_print(list, "%s%zu", layout->separator, rng_below(rng, 100000));
        text_put(list, layout->line_end);
    }
    if (layout->has_footer)
        put_prose(rng, &game->board, layout, list);
}

TEST(a_title_a_footer_comments_ranks_and_counts_change_no_score)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct rng rng = {.state = seed};
        struct test_case game = alphabet_case(DICT);
        add_random_words(&rng, &game, 6, LIST_WORDS);
        struct answer_key key = write_key(DICT, &game, NULL, 1, "\n");
        struct layout layout = random_layout(&rng);
        key.list.length = 0;
        put_list(&rng, &game, &layout, &key.list);

        struct text answers = {0};
        char note[256];
        struct capture capture = start_capture(STDERR_FILENO);
        struct error error = solve(&key, &answers);
        bool has_note = end_capture(capture, note, sizeof note) > 0;

        name_case("seed %zu, whose list starts:\n%.200s", (size_t)seed, as_string(&key.list));
        assert_string_equal(error.message, "");
        assert_string_equal(as_string(&answers), as_string(&key.answers));
        assert_int_equal(has_note, layout.has_title || layout.has_footer);
        text_free(&answers);
        key_free(&key);
        words_free(&game.words);
    }
}

RUN_TESTS(cmocka_unit_test(a_title_a_footer_comments_ranks_and_counts_change_no_score))
