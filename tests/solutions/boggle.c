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
static bool scans_columns, goes_backwards, is_greedy, frees_first, never_unmarks;
static bool spares_last_letter; // from the memo
static bool q_spells_qu, q_spells_q, q_always_takes_u;
static int step_order = 1, rows_seen, missing_step; // a step is (down + 1) * 3 + right + 1

static char grid[MOST_SIDE][MOST_SIDE + 1], words[MOST_WORDS][WORD_SIZE];
static bool marked[MOST_SIDE][MOST_SIDE], has_failed[WORD_SIZE][MOST_SIDE][MOST_SIDE];
static int word_count, most_words;

// A mistake's name may end in a number, as cells-first-8 does.
static int amount;

// The case before this one, for the mistakes that keep an answer.
static char earlier_grid[MOST_SIDE][MOST_SIDE + 1], earlier_words[MOST_WORDS][WORD_SIZE];
static int earlier_count;

static bool makes(const char *name)
{
    return mistake[0] == name[0] && strcmp(mistake, name) == 0;
}

static bool makes_some(const char *start)
{
    return mistake[0] == start[0] && strncmp(mistake, start, strlen(start)) == 0;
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
    if (word_count < most_words)
        return;
    // A word that is lost becomes one that is on no board.
    if (makes("full-list-wraps"))
        memcpy(words[0], words[word_count - 1], WORD_SIZE);
    if (makes_some("full-list-"))
        strcpy(words[makes("full-list-loses-first") ? 0 : word_count - 1], "?");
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

static int memo_row[WORD_SIZE]; // where the memo keeps each letter of a word

static long count_paths(int row, int column, const char *word, int at);

// Counts the paths on which this cell spells the word up to its letter `next`.
static long count_paths_from(int row, int column, const char *word, int at, int next)
{
    int r = (row + side) % side, c = (column + side) % side;
    long paths = !word[next];
    marked[r][c] = !may_reuse && !(frees_first && at == 0);
    for (int step = 0; step < 9 && word[next] && (counts_paths || !paths); step++) {
        int down = (step / 3 - 1) * step_order, right = (step % 3 - 1) * step_order,
            to_row = row + down, to_column = column + right;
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
    if (grid[r][c] != word[at] || marked[r][c])
        return 0;
    bool skips_memo = !word[at + 1] && spares_last_letter;
    if (has_failed[memo_row[at]][r][c] && !skips_memo)
        return 0;
    bool takes_u = q_spells_qu && word[at] == 'Q' && word[at + 1] == 'U';
    long paths = takes_u ? count_paths_from(row, column, word, at, at + 2) : 0;
    if (word[at] != 'Q' || (q_spells_q && !(takes_u && q_always_takes_u)))
        paths += count_paths_from(row, column, word, at, at + 1);
    paths = counts_paths ? paths : paths > 0;
    has_failed[memo_row[at]][r][c] |= remembers && !paths;
    return paths;
}

static long count_from_every_start(const char *word)
{
    long paths = 0;
    int cells = side * side - makes("last-cell"), starts = 0;
    int most_starts = makes("first-start") ? 1 : makes_some("cells-") ? amount : cells;
    for (int i = 0; i < cells && starts < most_starts && (counts_paths || !paths); i++) {
        int cell = step_order > 0 ? i : cells - 1 - i;
        int row = scans_columns ? cell % side : cell / side;
        int column = scans_columns ? cell / side : cell % side;
        if (grid[row][column] == word[0]) {
            starts++;
            if (makes("marks-last-a-start"))
                memset(marked, 0, sizeof marked);
            paths += count_paths(row, column, word, 0);
        }
    }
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

    return count_from_every_start(word);
}

static bool keeps_memo(const char *word, const char *last_word)
{
    return (makes_some("stale-memo") && word != words[0]) ||
           (makes("same-word-memo") && strcmp(word, last_word) == 0) ||
           (makes("same-start-memo") && word != words[0] && strncmp(word, last_word, 2) == 0);
}

static long times_found(const char *word)
{
    static char last_word[WORD_SIZE];
    static long times;
    if (!keeps_memo(word, last_word))
        memset(has_failed, 0,
               makes_some("memo-cleared-to") ? (size_t)amount * sizeof *has_failed
                                             : sizeof has_failed);
    if (strcmp(word, last_word) != 0 || !makes(times ? "same-word-found" : "same-word-missed"))
        times = search(word);
    snprintf(last_word, sizeof last_word, "%s", word);
    return times;
}

// A number that two different words may share.
static unsigned long long key_of(const char *word)
{
    unsigned long long key = 0;
    int length = (int)strlen(word);
    for (int i = 0; i < length; i++) {
        unsigned letter = (unsigned)word[goes_backwards ? length - 1 - i : i] - 'A';
        if (strstr(mistake, "-base-26"))
            key = key * 26 + letter;
        else if (strstr(mistake, "-unordered"))
            key += 2654435761ULL * (letter + 1) * (letter + 99);
        else if (strstr(mistake, "-32-bits"))
            key = (key << 5 | (letter + 1)) & 0xffffffff;
        else if (i < amount)
            key = key * 131 + letter + 1;
    }
    return key;
}

// The key- mistakes look up an earlier word's answer by its key, and the seen- mistakes count only
// the first word that is found with each key. The table is small, so a huge list
// gets the right answers.
static long times_found_by_key(int index, const long *times)
{
    static unsigned long long keys[200];
    if (!(makes_some("key-") || makes_some("seen-")) || word_count > 200)
        return times_found(words[index]);
    keys[index] = key_of(words[index]);
    for (int i = 0; i < index; i++)
        if (keys[i] == keys[index] && (makes_some("key-") || times[i]))
            return makes_some("key-") ? times[i] : 0;
    return times_found(words[index]);
}

static bool has_same_list(int first, int end)
{
    bool is_same = word_count == earlier_count;
    for (int i = first; i < end && is_same; i++)
        is_same = strcmp(words[i], earlier_words[i]) == 0;
    return is_same;
}

static bool has_same_cells(int first, int end)
{
    bool is_same = true;
    for (int cell = first; cell < end; cell++)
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
        return has_same_list(0, word_count);
    if (makes("same-board"))
        return has_same_cells(0, cells) && has_same_list(0, 0);
    if (makes("same-first-word"))
        return has_same_cells(0, cells) && has_same_list(0, 1);
    if (makes("same-first-row"))
        return has_same_cells(0, side) && has_same_list(0, word_count);
    if (makes("same-but-last-cell"))
        return has_same_cells(0, cells - 1) && has_same_list(0, word_count);
    if (makes("same-but-first-cell"))
        return has_same_cells(1, cells) && has_same_list(0, word_count);
    if (makes("same-but-first-row"))
        return has_same_cells(side, cells) && has_same_list(0, word_count);
    if (makes("same-but-first-word"))
        return has_same_cells(0, cells) && has_same_list(1, word_count);
    return makes("same-letters") && has_same_letters() && has_same_list(0, word_count);
}

// Returns how many times each word is found.
static const long *search_for_all(void)
{
    static long times[MOST_WORDS];
    static bool was_counted[MOST_WORDS];
    bool keeps_answers = looks_the_same();
    bool keeps_counted = makes("same-board-marks") && has_same_cells(0, side * side);
    for (int i = 0; i < word_count && !keeps_answers; i++) {
        times[i] = keeps_counted && was_counted[i] ? 0 : times_found_by_key(i, times);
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
            int order = strncmp(words[i], best, makes_some("tie-") ? (size_t)amount : WORD_SIZE);
            bool wins_tie = strlen(words[i]) == strlen(best) &&
                            (order < 0 || (!order && makes_some("tie-last")));
            if (times[i] && (strlen(words[i]) > strlen(best) || wins_tie))
                best = words[i];
        }
        printf("%ld %s %ld\n", score, count ? best : "-", count);
    }
}

// A memo with too few rows gives the later letters the first rows again, or all of them the last.
static void size_the_memo(void)
{
    int rows =
        amount > 0 && (makes_some("memo-wraps") || makes_some("memo-stops")) ? amount : WORD_SIZE;
    for (int at = 0; at < WORD_SIZE; at++)
        memo_row[at] = makes_some("memo-stops") && at >= rows ? rows - 1 : at % rows;
}

int main(int argc, char **argv)
{
    if (argc < 2)
        return EXIT_FAILURE;
    bool is_algospot = strcmp(argv[1], "algospot") == 0;
    mistake = argc > 2 ? argv[2] : "";
    bool is_gcpc2013 = strcmp(argv[1], "gcpc2013") == 0;
    amount = strrchr(mistake, '-') ? (int)strtol(strrchr(mistake, '-') + 1, NULL, 10) : 0;
    side = is_algospot ? 5 : 4;
    most_words = is_algospot ? 10 : is_gcpc2013 ? 299999 : 100;
    rows_seen = side - makes("last-row");
    stays = makes("stays") || makes("reuse-in-place");
    may_reuse = is_algospot ? !makes("no-reuse") : makes_some("reuse");
    remembers = is_algospot ? may_reuse && !makes_some("slow")
                            : may_reuse || makes_some("memo-") || makes("unsound-memo");
    size_the_memo();
    spares_last_letter = makes("stale-memo-of-prefixes");
    counts_paths = makes("per-path");
    spares_last = makes("used-up-but-last");
    keeps_marks = makes("used-up") || spares_last;
    never_unmarks = makes_some("marks-");
    frees_first = makes("first-cell-unmarked");
    skips_diagonals = makes("no-diagonals");
    missing_step = makes_some("missing-step-") ? amount : -1;
    goes_backwards = strstr(mistake, "-backwards") != NULL; // from the word's end
    step_order = strstr(mistake, "-upwards") ? -1 : 1;      // from the board's end
    scans_columns = strstr(mistake, "-by-column") != NULL;
    wraps = makes("wraps");
    wraps_back = makes("wraps-back");
    goes_negative = makes("negative-index");
    remembers &= !goes_negative;
    is_flat = makes("flat-array");
    q_spells_qu = makes_some("qu");
    q_spells_q = !makes("qu");
    q_always_takes_u = makes("qu-before-u");
    is_greedy = makes("greedy");

    if (is_algospot)
        solve_algospot();
    else if (is_gcpc2013)
        solve_gcpc2013();
    else
        solve_uva11283();
    return makes("status") ? 3 : 0;
}
