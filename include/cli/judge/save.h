// --save, which destroys nothing.
#ifndef CLI_JUDGE_SAVE_H
#define CLI_JUDGE_SAVE_H

#include "cli/judge/judging.h"
#include "practice/investigate.h"

// Fails if --save names a file that the command uses.
bool check_save(const struct options *options, const struct command *command, struct error *error);

// Writes the smallest input that got the verdict where --save says, and adds a
// line on how that went.
void save_input(struct text *out, const struct judging *judging, const struct findings *findings);

#endif
