// Writes cases as an input of any format, with the oracle's answers, and holds
// the programs to them.
#ifndef TESTS_ANSWER_KEY_H
#define TESTS_ANSWER_KEY_H

#include "support.h"

enum format { UVA11283, ALGOSPOT, GCPC2013, UVA11125, DICT, FORMATS };

extern const char *const format_names[FORMATS];

// Where a format has one list for all its boards, that is the first case's.
struct test_case {
    struct board board;
    struct words words; // as they are typed, in either case
    uint32_t colours, marbles[4];
};

enum { NOTED_CASES = 4 };

struct answer_key {
    enum format format;
    struct text list, input, answers;                         // the list is that of --dict
    size_t input_ends[NOTED_CASES], answer_ends[NOTED_CASES]; // of the first cases
};

// Takes any format but DICT.
const struct problem *problem_of(enum format format);

// A board of the format's size with no letter twice: A, B, C and so on, row after row.
struct test_case alphabet_case(enum format format);

// Adds words, of up to `longest` steps, until there are `count`. Some are on the board.
void add_random_words(struct rng *rng, struct test_case *test_case, size_t longest, size_t count);

// A case within the statement's bounds, with up to `most` words, or marbles of a colour.
struct test_case random_case(struct rng *rng, enum format format, size_t most);

// The input has the statement's layout, with `line_end` for each LF. It holds the cases in the
// given order, which may have repeats, or else as they stand if `order` is NULL.
struct answer_key write_key(enum format format, const struct test_case *cases, const size_t *order,
                            size_t count, const char *line_end);
void key_free(struct answer_key *key);

// Replaces `out` with the program's answers to the key's input; for DICT, with --words.
struct error solve(const struct answer_key *key, struct text *out);

// Asserts that the input gets the key's answers, and shows the input's start if it does not.
void assert_answered(struct answer_key *key);

// Writes the key for these cases, and asserts that it is answered.
void assert_cases(enum format format, const struct test_case *cases, const size_t *order,
                  size_t count, const char *line_end);

// The same for one case: by itself, and after the program has had many to prepare with.
void assert_case(enum format format, const struct test_case *test_case, const char *line_end);

#endif
