// Generates one word at a time.
#ifndef BOGGLE_PRACTICE_GENERATE_WORD_H
#define BOGGLE_PRACTICE_GENERATE_WORD_H

#include "boggle/practice/generator.h"

void reverse_word(struct generator *generator);

// Sets generator->word and its length, which may be outside the statement's bounds. Returns whether
// a search with no pruning would be quick on the word, starting from either end. A board of few
// letters soon runs out of such words, and the caller then asks for `only_noise`,
// which is random letters.
bool generate_word(struct generator *generator, bool only_noise);

#endif
