// --dict: loads the word list, and then answers each board of the input.
#include "boggle/dict/dict.h"

#include <inttypes.h>
#include <unistd.h>

#include "base/output.h"
#include "base/terminal.h"
#include "boggle/dict/boards.h"
#include "boggle/dict/list.h"
#include "boggle/practice/draw.h"
#include "boggle/practice/explain.h"

static const char forms[] =
    "write a board as ABC/DEF/GHI, as one line of 16, 25 or 36 cells, as rows of "
    "up to 8 cells on their own lines, or as a line \"ROWS COLUMNS\" and then its rows";

struct dict {
    struct job *job;
    const struct dict_options *options;
    struct reader boards;
    struct words words;
    struct board board;
    struct finder finder;
};

static bool load_list(struct dict *dict)
{
    struct reader reader;
    bool loaded = reader_open(&reader, dict->options->list, &dict->job->error) &&
                  read_dict_list(&reader, &dict->words);
    reader_close(&reader);
    return loaded;
}

static void put_words(struct finder *finder, struct text *out)
{
    sort_found_words(finder);
    for (size_t i = 0; i < finder->found.count; i++) {
        size_t index = finder->found.words[i];
        text_put(out, "\t");
        text_number(out, points_for(word_length(finder->words, index)), '\t');
        text_put(out, word_at(finder->words, index));
        text_put(out, "\n");
    }
}

static void put_answer(struct dict *dict)
{
    struct text *out = &standard_output;
    text_number(out, dict->finder.found.score, '\t');
    text_number(out, dict->finder.found.count, '\t');
    put_board_inline(&dict->board, out);
    text_put(out, "\n");
    if (dict->options->lists_words)
        put_words(&dict->finder, out);
    if (dict->job->options.mode == MODE_EXPLAIN)
        explain_found_words(&dict->finder, &dict->board, &(struct view){0}, out);
}

static void turn_q_into_qu(struct board *board)
{
    for (size_t cell = 0; cell < cell_count(board); cell++)
        if (board->tiles[cell] == 'Q')
            board->tiles[cell] = QU_TILE;
}

// Returns false if a board could not be read.
static bool answer_boards(struct dict *dict)
{
    struct reader *reader = &dict->boards;
    struct board *board = &dict->board;
    struct position start;
    if (reader->source.is_typed)
        show_message("type a board; if each row has its own line, end it with a blank line");
    while (read_dict_board(reader, board, &start)) {
        if (dict->options->q_is_qu)
            turn_q_into_qu(board);
        if (!find_words(&dict->finder, board)) {
            reader_fail(reader, start, "gave up: the list has too many near misses on this board");
            return true;
        }
        put_answer(dict);
        show_progress("board %" PRIu64, reader->case_number);
    }
    return reader->error->status != STATUS_BAD_INPUT;
}

// A FILE that does not exist may be a board that was typed in its place. A board has only letters,
// digits and separators, so single quotes are enough for a shell.
static void advise_if_board(const char *file, struct error *error)
{
    struct reader name;
    reader_from_memory(&name, file, strlen(file), &(struct error){0});
    if (access(file, F_OK) != 0 && read_all_boards(&name))
        add_advice(error, "boards go to standard input, as in: echo '%s' | boggle --dict WORDLIST",
                   file);
    reader_close(&name);
}

void run_dict(struct job *job, const struct dict_options *options)
{
    struct dict dict = {.job = job, .options = options, .finder.words = &dict.words};
    bool is_open = job_open(job, &dict.boards, job->options.file);
    if (!is_open && job->options.file)
        advise_if_board(job->options.file, &job->error);
    bool has_bad_board = false;
    if (is_open && load_list(&dict))
        has_bad_board = !answer_boards(&dict);
    job_close(job, &dict.boards);
    if (has_bad_board && !job->error.has_advice)
        add_advice(&job->error, "%s", forms);
    finder_free(&dict.finder);
    words_free(&dict.words);
}
