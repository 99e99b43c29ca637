// Generates a list of words that keeps to the statement.
#ifndef BOGGLE_PRACTICE_GENERATE_LIST_H
#define BOGGLE_PRACTICE_GENERATE_LIST_H

#include "boggle/practice/generator.h"

// How many words the next list is to have.
size_t choose_count(const struct statement *statement, const struct plan *plan);

// Empties the game's list, and returns a generator of words for it. Call finish_list at the end.
struct generator start_list(struct game *game, const struct statement *statement,
                            const struct plan *plan);
void finish_list(struct generator *generator);

// Adds the generator's word to the list if the statement allows it there.
bool add_if_legal(struct generator *generator);

// Adds words until the list has `count`, each of them made for one of the boards.
void fill_list(struct generator *generator, size_t count, const struct board *boards,
               size_t board_count);

#endif
