// The callbacks that every Boggle format has alike.
#include "boggle/formats/case_data.h"

#include <stdlib.h>

#include "base/memory.h"
#include "boggle/practice/explain.h"
#include "boggle/practice/generate_game.h"
#include "boggle/practice/simplify.h"

struct case_data *case_data_new(const struct case_data *config)
{
    struct case_data *current = allocate(1, sizeof *current);
    current->statement = config->statement;
    current->game.board.rows = config->statement->side;
    current->game.board.columns = config->statement->side;
    current->gcpc2013.finder.words = &current->game.words;
    return current;
}

void case_data_free(struct case_data *current)
{
    words_free(&current->game.words);
    word_set_free(&current->uva11283.seen);
    finder_free(&current->gcpc2013.finder);
    free(current->gcpc2013.boards);
    free(current);
}

void explain_case(struct case_data *current, const struct view *view, struct text *out)
{
    explain_game(&current->game, current->statement, view, out);
}

void generate_case(struct case_data *current, const struct plan *plan, uint32_t number)
{
    generate_game(&current->game, current->statement, plan, number);
}

bool simplify_case(struct case_data *current, size_t step)
{
    return simplify_game(&current->game, current->statement, step);
}

size_t count_case_words(const struct case_data *current, uint32_t number)
{
    (void)number;
    return current->game.words.count;
}
