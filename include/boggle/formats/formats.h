// The judge formats of `boggle`.
#ifndef BOGGLE_FORMATS_FORMATS_H
#define BOGGLE_FORMATS_FORMATS_H

#include "boggle/game.h"

extern const struct problem uva11283, algospot, gcpc2013;

// Reads the number of games, and sets reader->is_run_together if a row is stuck to it.
bool read_count_of_games(struct reader *reader, const struct field *field, uint32_t *count);

// Reads the word list of such a file, and leaves the next board's first row unread.
bool read_run_together_words(struct game *game, struct reader *reader);

// Adds advice to the error, if the clues fit a format other than `chosen` (NULL for --dict).
void guess_format(const struct format_clues *clues, const struct problem *chosen,
                  struct error *error);

#endif
