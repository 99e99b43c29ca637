// A learner's solution to each Boggle format, with one mistake switched on by name:
//     boggle FORMAT [MISTAKE]
// With no mistake it is right. It reads clean input only.
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_WORDS = 300000, WORD_SIZE = 17, MOST_SIDE = 5 };

static const char *mistake = "";
static int side = 4;
static bool may_reuse, remembers, counts_paths, keeps_marks, spares_last;
static bool stays, skips_diagonals, wraps, wraps_back, goes_negative, is_flat;
static bool goes_backwards, is_greedy, frees_first, never_unmarks;
static bool q_spells_qu, q_spells_q, q_always_takes_u;
static int rows_seen, missing_step = -1; // a step is (down + 1) * 3 + right + 1

static char grid[MOST_SIDE][MOST_SIDE + 1], words[MOST_WORDS][WORD_SIZE];
static bool marked[MOST_SIDE][MOST_SIDE], dead[WORD_SIZE][MOST_SIDE][MOST_SIDE];
static int word_count;

// The case before this one, for the mistakes that keep an answer.
static char earlier_grid[MOST_SIDE][MOST_SIDE + 1], earlier_words[MOST_WORDS][WORD_SIZE];
static int earlier_count;

static bool makes(const char *name)
{
    return strcmp(mistake, name) == 0;
}

static void read_token(char *token)
{
    if (scanf("%16s", token) != 1)
        exit(EXIT_FAILURE);
}

static int read_number(void)
{
    char token[WORD_SIZE];
    read_token(token);
    return (int)strtol(token, NULL, 10);
}

static void read_grid(void)
{
    for (int row = 0; row < side; row++) {
        char token[WORD_SIZE];
        read_token(token);
        memcpy(grid[row], token, (size_t)side);
    }
}

static void read_words(void)
{
    word_count = read_number();
    for (int i = 0; i < word_count; i++)
        read_token(words[i]);
}

static bool is_inside(int *row, int *column)
{
    if (is_flat && *row * side + *column >= 0) {
        int cell = *row * side + *column;
        *row = cell / side;
        *column = cell % side;
    }
    if (wraps || (wraps_back && *row < 0))
        *row = (*row + side) % side;
    if (wraps || (wraps_back && *column < 0))
        *column = (*column + side) % side;
    int lowest = goes_negative ? -side : 0;
    return *row >= lowest && *row < rows_seen && *column >= lowest && *column < side;
}

static bool may_step(int down, int right)
{
    if (!down && !right)
        return stays;
    return !(skips_diagonals && down && right) && (down + 1) * 3 + right + 1 != missing_step;
}

static long count_paths(int row, int column, const char *word, int at);

// Counts the paths on which this cell spells the word up to its letter `next`.
static long count_paths_from(int row, int column, const char *word, int at, int next)
{
    int r = (row + side) % side, c = (column + side) % side;
    long paths = !word[next];
    marked[r][c] = !may_reuse && !(frees_first && at == 0);
    for (int step = 0; step < 9 && word[next] && (counts_paths || !paths); step++) {
        int down = step / 3 - 1, right = step % 3 - 1, to_row = row + down,
            to_column = column + right;
        if (!may_step(down, right))
            continue;
        paths += count_paths(to_row, to_column, word, next);
        if (is_greedy && is_inside(&to_row, &to_column) && grid[to_row][to_column] == word[next] &&
            !marked[to_row][to_column])
            break;
    }
    marked[r][c] =
        (keeps_marks && paths && (word[next] || !spares_last)) || (never_unmarks && marked[r][c]);
    return paths;
}

static long count_paths(int row, int column, const char *word, int at)
{
    if (!is_inside(&row, &column))
        return 0;
    int r = (row + side) % side, c = (column + side) % side;
    if (grid[r][c] != word[at] || marked[r][c] || dead[at][r][c])
        return 0;
    bool takes_u = q_spells_qu && word[at] == 'Q' && word[at + 1] == 'U';
    long paths = takes_u ? count_paths_from(row, column, word, at, at + 2) : 0;
    if (word[at] != 'Q' || (q_spells_q && !(takes_u && q_always_takes_u)))
        paths += count_paths_from(row, column, word, at, at + 1);
    paths = counts_paths ? paths : paths > 0;
    dead[at][r][c] = remembers && !paths;
    return paths;
}

static long search(const char *word)
{
    if (makes("crashes") && strlen(word) == (side == 4 ? 8U : 9U))
        raise(SIGSEGV);
    if (makes("hangs") && strlen(word) == 8)
        pause();
    if (makes("longest-word") && strlen(word) == (side == 4 ? 16U : 10U))
        return 0;
    if (makes("letter-z") && strchr(word, 'Z'))
        return 0;
    if (makes("one-letter") && !word[1])
        return 0;
    if (!keeps_marks)
        memset(marked, 0, sizeof marked);

    char backwards[WORD_SIZE] = "";
    for (size_t i = 0; goes_backwards && word[i]; i++)
        backwards[i] = word[strlen(word) - 1 - i];
    word = goes_backwards ? backwards : word;

    long paths = 0;
    int cells = side * side - makes("last-cell");
    for (int cell = 0; cell < cells && (counts_paths || !paths); cell++) {
        paths += count_paths(cell / side, cell % side, word, 0);
        if (grid[cell / side][cell % side] == word[0] && makes("first-start"))
            break;
    }
    return paths;
}

static bool keeps_memo(const char *word, const char *last_word)
{
    return (makes("stale-memo") && word != words[0]) ||
           (makes("same-word-memo") && strcmp(word, last_word) == 0) ||
           (makes("same-start-memo") && word != words[0] && strncmp(word, last_word, 2) == 0);
}

static long times_found(const char *word)
{
    static char last_word[WORD_SIZE];
    static long times;
    if (!keeps_memo(word, last_word))
        memset(dead, 0, sizeof dead);
    if (strcmp(word, last_word) != 0 || !makes(times ? "same-word-found" : "same-word-missed"))
        times = search(word);
    snprintf(last_word, sizeof last_word, "%s", word);
    return times;
}

static bool has_same_list(int compared)
{
    bool is_same = word_count == earlier_count;
    for (int i = 0; i < compared && is_same; i++)
        is_same = strcmp(words[i], earlier_words[i]) == 0;
    return is_same;
}

static bool has_same_cells(int compared)
{
    bool is_same = true;
    for (int cell = 0; cell < compared; cell++)
        is_same &= grid[cell / side][cell % side] == earlier_grid[cell / side][cell % side];
    return is_same;
}

static bool has_same_letters(void)
{
    int surplus['Z' + 1] = {0};
    for (int cell = 0; cell < side * side; cell++) {
        surplus[(int)grid[cell / side][cell % side]]++;
        surplus[(int)earlier_grid[cell / side][cell % side]]--;
    }
    return memcmp(surplus, (int['Z' + 1]){0}, sizeof surplus) == 0;
}

// Whether the mistake takes this case for the one before.
static bool looks_the_same(void)
{
    int cells = side * side;
    if (makes("same-list"))
        return has_same_list(word_count);
    if (makes("same-board"))
        return has_same_cells(cells) && has_same_list(0);
    if (makes("same-first-word"))
        return has_same_cells(cells) && has_same_list(1);
    if (makes("same-first-row"))
        return has_same_cells(side) && has_same_list(word_count);
    if (makes("same-but-last-cell"))
        return has_same_cells(cells - 1) && has_same_list(word_count);
    return makes("same-letters") && has_same_letters() && has_same_list(word_count);
}

// Returns how many times each word is found.
static const long *search_for_all(void)
{
    static long times[MOST_WORDS];
    static bool was_counted[MOST_WORDS];
    bool keeps_answers = looks_the_same();
    bool keeps_counted = makes("same-board-marks") && has_same_cells(side * side);
    for (int i = 0; i < word_count && !keeps_answers; i++) {
        times[i] = keeps_counted && was_counted[i] ? 0 : times_found(words[i]);
        was_counted[i] = times[i];
    }
    memcpy(earlier_grid, grid, sizeof grid);
    memcpy(earlier_words, words, (size_t)word_count * sizeof *words);
    earlier_count = word_count;
    return times;
}

static long points(const char *word)
{
    static const long table[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
    size_t length = strlen(word);
    if (length == 7 && (makes("points-table") || makes("reuse-and-points")))
        return 4;
    return table[length < 8 ? length : 8];
}

static void start_case(void)
{
    static bool has_grid;
    if (!has_grid || !makes("board-read-once"))
        read_grid();
    has_grid = true;
    memset(marked, 0, sizeof marked);
}

static void solve_uva11283(void)
{
    long score = 0;
    for (int game = 1, games = read_number(); game <= games; game++) {
        start_case();
        read_words();
        score = makes("score-kept") ? score : 0;
        const long *times = search_for_all();
        for (int i = 0; i < word_count && !(i == 99 && makes("last-word")); i++)
            score += times[i] * points(words[i]);
        if (makes("small-score"))
            score %= 1024;
        int number = makes("always-game-1") ? 1 : game;
        printf("Score for Boggle game #%d:%s%ld\n", makes("game-number") ? game % 256 : number,
               makes("spacing") ? "" : " ", makes("always-zero") ? 0 : score);
    }
}

static void solve_algospot(void)
{
    bool was_found = false; // in an earlier case
    for (int cases = read_number(); cases > 0; cases--) {
        start_case();
        read_words();
        bool is_stale = was_found && makes("answer-kept");
        const long *times = search_for_all();
        for (int i = 0; i < word_count; i++) {
            was_found = times[i] || is_stale;
            printf("%s %s\n", words[i], was_found && !makes("always-no") ? "YES" : "NO");
        }
        if (makes("spacing"))
            puts("");
    }
}

static void solve_gcpc2013(void)
{
    read_words();
    long score = 0;
    const char *best = "";
    for (int boards = read_number(); boards > 0; boards--) {
        start_case();
        score = makes("score-kept") ? score : 0;
        best = makes("longest-kept") ? best : "";
        long count = 0;
        const long *times = search_for_all();
        for (int i = 0; i < word_count; i++) {
            score += times[i] * points(words[i]);
            count += times[i];
            bool wins_tie = strlen(words[i]) == strlen(best) && strcmp(words[i], best) < 0;
            if (times[i] && (strlen(words[i]) > strlen(best) || (wins_tie && !makes("tie-break"))))
                best = words[i];
        }
        printf("%ld %s %ld\n", score, count ? best : "-", count);
    }
}

int main(int argc, char **argv)
{
    if (argc < 2)
        return EXIT_FAILURE;
    bool is_algospot = strcmp(argv[1], "algospot") == 0;
    mistake = argc > 2 ? argv[2] : "";
    side = is_algospot ? 5 : 4;
    rows_seen = side - makes("last-row");
    stays = makes("stays") || makes("reuse-in-place");
    may_reuse = is_algospot ? !makes("no-reuse") : strncmp(mistake, "reuse", 5) == 0;
    remembers = is_algospot ? may_reuse && strncmp(mistake, "slow", 4) != 0
                            : may_reuse || makes("unsound-memo");
    counts_paths = makes("per-path");
    spares_last = makes("used-up-but-last");
    keeps_marks = makes("used-up") || spares_last;
    never_unmarks = makes("marks-not-undone");
    frees_first = makes("first-cell-unmarked");
    skips_diagonals = makes("no-diagonals");
    if (strncmp(mistake, "missing-step-", 13) == 0)
        missing_step = mistake[13] - '0';
    goes_backwards = makes("slow-backwards");
    wraps = makes("wraps");
    wraps_back = makes("wraps-back");
    goes_negative = makes("negative-index");
    remembers &= !goes_negative;
    is_flat = makes("flat-array");
    q_spells_qu = strncmp(mistake, "qu", 2) == 0;
    q_spells_q = !makes("qu");
    q_always_takes_u = makes("qu-before-u");
    is_greedy = makes("greedy");

    if (is_algospot)
        solve_algospot();
    else if (strcmp(argv[1], "gcpc2013") == 0)
        solve_gcpc2013();
    else
        solve_uva11283();
    return makes("status") ? 3 : 0;
}
