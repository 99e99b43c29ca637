// Writes inputs and their answers straight from the statements, with no code of the formats.
#include "answer_key.h"

#include <ctype.h>
#include <unistd.h>

#include "base/minmax.h"
#include "base/output.h"
#include "boggle/dict/dict.h"
#include "boggle/formats/formats.h"
#include "marbles_problem.h"
#include "oracle.h"

const char *const format_names[FORMATS] = {
    [UVA11283] = "uva11283", [ALGOSPOT] = "algospot", [GCPC2013] = "gcpc2013",
    [UVA11125] = "uva11125", [DICT] = "--dict",
};

const struct problem *problem_of(enum format format)
{
    const struct problem *const problems[] = {[UVA11283] = &uva11283,
                                              [ALGOSPOT] = &algospot,
                                              [GCPC2013] = &gcpc2013,
                                              [UVA11125] = marbles_problem()};
    return problems[format];
}

struct test_case alphabet_case(enum format format)
{
    size_t side = format == ALGOSPOT ? 5 : 4;
    return (struct test_case){
        .board = {.rows = side, .columns = side, .tiles = "ABCDEFGHIJKLMNOPQRSTUVWXY"}};
}

void add_random_words(struct rng *rng, struct test_case *test_case, size_t longest, size_t count)
{
    while (test_case->words.count < count) {
        char word[WORD_LIMIT + 1];
        random_word(rng, &test_case->board, rng_between(rng, 3, longest), word);
        words_add(&test_case->words, word, strlen(word));
    }
}

struct test_case random_case(struct rng *rng, enum format format, size_t most)
{
    struct test_case test_case = alphabet_case(format);
    rng_shuffle(rng, test_case.board.tiles, cell_count(&test_case.board));
    add_random_words(rng, &test_case, 8, rng_between(rng, 2, most));
    test_case.colours = (uint32_t)rng_between(rng, 1, 4);
    for (size_t colour = 0; colour < test_case.colours; colour++)
        test_case.marbles[colour] = (uint32_t)rng_below(rng, smaller(most, 7) + 1);
    return test_case;
}

static void put_list(struct text *out, const struct words *words, const char *line_end)
{
    for (size_t i = 0; i < words->count; i++)
        text_print(out, "%s%s", word_at(words, i), line_end);
}

static void put_rows(struct text *out, const struct board *board, const char *between)
{
    for (size_t cell = 0; cell < cell_count(board); cell++) {
        char tile[] = {board->tiles[cell], '\0'};
        text_put(out, cell && cell % board->columns == 0 ? between : "");
        text_put(out, *tile == QU_TILE ? "Qu" : tile);
    }
}

static void put_case(struct text *out, enum format format, const struct test_case *test_case,
                     size_t number, const char *line_end)
{
    if (format == UVA11125) {
        text_print(out, "%u", (unsigned)test_case->colours);
        for (size_t colour = 0; colour < test_case->colours; colour++)
            text_print(out, " %u", (unsigned)test_case->marbles[colour]);
        text_put(out, line_end);
        return;
    }
    if (format == DICT)
        text_print(out, "%zu %zu", test_case->board.rows, test_case->board.columns);
    if (format == DICT || format == UVA11283 || (format == GCPC2013 && number > 1))
        text_put(out, line_end);
    put_rows(out, &test_case->board, line_end);
    text_put(out, line_end);
    if (format == UVA11283 || format == ALGOSPOT) {
        text_print(out, "%zu%s", test_case->words.count, line_end);
        put_list(out, &test_case->words, line_end);
    }
}

struct word {
    char letters[WORD_LIMIT + 2];
};

static struct word in_capitals(const char *typed)
{
    struct word word = {""};
    for (size_t i = 0; typed[i]; i++)
        word.letters[i] = (char)toupper(typed[i]);
    return word;
}

static int by_points_then_alphabet(const void *left, const void *right)
{
    const char *a = ((const struct word *)left)->letters,
               *b = ((const struct word *)right)->letters;
    int more_points = (int)oracle_points(b) - (int)oracle_points(a);
    return more_points ? more_points : strcmp(a, b);
}

// Gives each word on the board once, best first, and returns how many there are.
static size_t find_all(const struct board *board, const struct words *words, size_t shortest,
                       struct word *found)
{
    size_t count = 0, distinct = 0;
    for (size_t i = 0; i < words->count; i++) {
        found[count] = in_capitals(word_at(words, i));
        const char *word = found[count].letters;
        count += strlen(word) >= shortest && oracle_has_word(board, word, false);
    }
    qsort(found, count, sizeof *found, by_points_then_alphabet);
    for (size_t i = 0; i < count; i++)
        if (!distinct || strcmp(found[i].letters, found[distinct - 1].letters) != 0)
            found[distinct++] = found[i];
    return distinct;
}

static void put_scores(struct text *out, enum format format, const struct board *board,
                       const struct words *words, size_t number)
{
    struct word *found = allocate(words->count, sizeof *found);
    size_t count = find_all(board, words, format == GCPC2013 ? 1 : 3, found);
    unsigned score = 0;
    const char *longest = "";
    for (size_t i = 0; i < count; i++) {
        score += oracle_points(found[i].letters);
        longest = strlen(found[i].letters) > strlen(longest) ? found[i].letters : longest;
    }
    if (format == UVA11283) {
        text_print(out, "Score for Boggle game #%zu: %u\n", number, score);
    } else if (format == GCPC2013) {
        text_print(out, "%u %s %zu\n", score, count ? longest : "-", count);
    } else {
        text_print(out, "%u\t%zu\t", score, count);
        put_rows(out, board, "/");
        text_put(out, "\n");
        for (size_t i = 0; i < count; i++)
            text_print(out, "\t%u\t%s\n", oracle_points(found[i].letters), found[i].letters);
    }
    free(found);
}

static void put_answer(struct text *out, enum format format, const struct test_case *test_case,
                       const struct words *words, size_t number)
{
    if (format == UVA11125)
        text_print(out, "%llu\n", (unsigned long long)oracle_count(test_case->marbles));
    else if (format != ALGOSPOT)
        put_scores(out, format, &test_case->board, words, number);
    for (size_t i = 0; format == ALGOSPOT && i < words->count; i++) {
        struct word word = in_capitals(word_at(words, i));
        text_print(out, "%s %s\n", word_at(words, i),
                   oracle_has_word(&test_case->board, word.letters, true) ? "YES" : "NO");
    }
}

struct answer_key write_key(enum format format, const struct test_case *cases, const size_t *order,
                            size_t count, const char *line_end)
{
    struct answer_key key = {.format = format};
    bool has_one_list = format == GCPC2013 || format == DICT;
    if (format == GCPC2013) {
        text_print(&key.input, "%zu%s", cases->words.count, line_end);
        put_list(&key.input, &cases->words, line_end);
        text_put(&key.input, line_end);
    }
    if (format == DICT)
        put_list(&key.list, &cases->words, line_end);
    else
        text_print(&key.input, "%zu%s", count, line_end);

    for (size_t i = 0; i < count; i++) {
        const struct test_case *next = &cases[order ? order[i] : i];
        put_case(&key.input, format, next, i + 1,
                 format == DICT && *line_end == ' ' ? "\n" : line_end);
        put_answer(&key.answers, format, next, has_one_list ? &cases->words : &next->words, i + 1);
        if (i < NOTED_CASES) {
            key.input_ends[i] = key.input.length;
            key.answer_ends[i] = key.answers.length;
        }
    }
    return key;
}

void key_free(struct answer_key *key)
{
    text_free(&key->list);
    text_free(&key->input);
    text_free(&key->answers);
}

// Gives the name of a file with no name of its own, which lasts until it is closed.
static FILE *save(const struct text *text, char path[static 32])
{
    FILE *file = tmpfile();
    assert_non_null(file);
    assert_true(write_all(fileno(file), text->bytes, text->length));
    assert_int_equal(lseek(fileno(file), 0, SEEK_SET), 0);
    snprintf(path, 32, "/dev/fd/%d", fileno(file));
    return file;
}

static void make_no_guess(struct job *job, const struct reader *refused)
{
    (void)job;
    (void)refused;
}

static struct error solve_dict(const struct answer_key *key, struct text *out)
{
    static const struct program program = {.guess_format = make_no_guess};
    char list[32], boards[32];
    FILE *list_file = save(&key->list, list), *boards_file = save(&key->input, boards);
    struct job job = {.program = &program, .options = {.mode = MODE_ANSWER, .file = boards}};
    struct text usual = standard_output;
    standard_output = *out;
    run_dict(&job, &(struct dict_options){.list = list, .lists_words = true});
    *out = standard_output;
    standard_output = usual;
    fclose(list_file);
    fclose(boards_file);
    job.error.file = NULL;
    return job.error;
}

struct error solve(const struct answer_key *key, struct text *out)
{
    out->length = 0;
    if (key->format == DICT)
        return solve_dict(key, out);
    return answer_all(problem_of(key->format), key->input.bytes, key->input.length, out);
}

void assert_answered(struct answer_key *key)
{
    struct text out = {0};
    struct error error = solve(key, &out);
    if (failed(&error) || !text_equal(&out, &key->answers))
        print_error("The input for %s starts:\n%.300s\n", format_names[key->format],
                    as_string(&key->input));
    assert_string_equal(error.message, "");
    assert_string_equal(as_string(&out), as_string(&key->answers));
    assert_int_equal(out.length, key->answers.length);
    text_free(&out);
}

void assert_cases(enum format format, const struct test_case *cases, const size_t *order,
                  size_t count, const char *line_end)
{
    struct answer_key key = write_key(format, cases, order, count, line_end);
    assert_answered(&key);
    key_free(&key);
}

void assert_case(enum format format, const struct test_case *test_case, const char *line_end)
{
    static const size_t again[12] = {0};
    bool has_one_list = format == GCPC2013 || format == DICT;
    assert_cases(format, test_case, again, has_one_list ? COUNT_OF(again) : 2, line_end);
}
