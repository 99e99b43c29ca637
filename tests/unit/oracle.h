// The problems solved straight from their statements, with no pruning and no code of the solvers.
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include "base/text.h"
#include "boggle/solve/board.h"

bool oracle_has_word(const struct board *board, const char *word, bool may_reuse);
unsigned oracle_points(const char *word);

// Whether the cells make a legal path that spells the word.
bool oracle_is_path(const struct board *board, const char *word, bool may_reuse,
                    const size_t *cells, size_t count);

// Tries every order of the marbles, alphabetically, and counts the legal ones. Unless `rows` is
// NULL it also gets them, indented, one a line.
uint64_t oracle_rows(const uint32_t counts[4], bool compare_ends, struct text *rows);

// The same count for any bag of up to 13 of each colour, by the textbook's memo over the marbles
// left and the two end groups.
uint64_t oracle_count(const uint32_t counts[4]);

#endif
