// Picks the search that suits a game's board and its rule on reusing cells.
#include "boggle/solve/game.h"

#include <stdlib.h>

#include "boggle/solve/path.h"
#include "boggle/solve/search.h"

static bool has_path(const struct board *board, const char *word)
{
    struct path path;
    struct path_search *search = path_search_new(cell_count(board));
    path_search_use(search, board, NO_BUDGET);
    enum path_result result = find_path(search, word, false, &path);
    free(search);
    return result == PATH_FOUND;
}

bool is_on_board(const struct game *game, size_t index, bool may_reuse)
{
    char word[WORD_LIMIT + 1];
    word_in_capitals(&game->words, index, word);
    struct bitboard bitboard = bitboard_of(&game->board);
    if (may_reuse)
        return has_word_with_reuse(&bitboard, word);
    if (game->board.rows == SEARCH_SIDE)
        return has_word(&bitboard, word);
    return has_path(&game->board, word);
}
