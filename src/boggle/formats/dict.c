// --dict: loads the word list, and then answers each board of the input.
#include "boggle/formats/dict.h"

#include <inttypes.h>

#include "base/terminal.h"
#include "boggle/practice/practice.h"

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
    struct list_doubts doubts = {0};
    bool loaded = reader_open(&reader, dict->options->list, &dict->job->error) &&
                  read_dict_list(&reader, &dict->words, &doubts);
    report_doubts(&doubts, &reader.source);
    reader_close(&reader);
    return loaded;
}

static void show_words_done(size_t done, size_t count)
{
    show_progress("word %zu of %zu", done, count);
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

static void answer_boards(struct dict *dict)
{
    struct reader *reader = &dict->boards;
    struct board *board = &dict->board;
    struct position start;
    while (read_dict_board(reader, board, &start)) {
        for (size_t cell = 0; dict->options->q_is_qu && cell < cell_count(board); cell++)
            if (board->tiles[cell] == 'Q')
                board->tiles[cell] = QU_TILE;
        if (!find_words(&dict->finder, board)) {
            reader_fail(reader, start, "gave up: the list has too many near misses on this board");
            return;
        }
        put_answer(dict);
        show_progress("board %" PRIu64, reader->case_number);
    }
}

void run_dict(struct job *job, const struct dict_options *options)
{
    struct dict dict = {.job = job, .options = options};
    dict.finder = (struct finder){.words = &dict.words, .on_progress = show_words_done};
    if (job_open(job, &dict.boards, job->options.file) && load_list(&dict))
        answer_boards(&dict);
    job_close(job, &dict.boards);
    finder_free(&dict.finder);
    words_free(&dict.words);
}
