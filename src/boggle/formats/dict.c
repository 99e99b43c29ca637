#include "boggle/formats/dict.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "boggle/formats/dict_input.h"
#include "boggle/practice/draw.h"
#include "boggle/practice/explain.h"

struct dict {
    struct job *job;
    const struct dict_options *options;
    struct words words;
    struct board board;
    struct finder finder;
};

static bool load_list(struct dict *dict)
{
    struct reader reader;
    bool loaded = reader_open(&reader, dict->options->list, &dict->job->error) &&
                  read_dict_list(&reader, &dict->words);
    show_error(&reader.note, dict->job->program->name);
    reader_close(&reader);
    return loaded;
}

static void show_progress(void *listener, size_t words_done)
{
    struct dict *dict = listener;
    progress_show(&dict->job->progress, "board %" PRIu64 ": word %zu of %zu",
                  dict->job->reader.case_number, words_done, dict->words.count);
}

static void put_words(struct finder *finder, struct text *out)
{
    sort_found_words(finder);
    for (size_t i = 0; i < finder->found.count && !failed(out->error); i++) {
        size_t index = finder->found.words[i];
        text_put(out, "\t");
        text_number(out, points_for(word_length(finder->words, index)), '\t');
        text_put(out, word_at(finder->words, index));
        text_put(out, "\n");
    }
}

static void put_answer(struct dict *dict)
{
    struct job *job = dict->job;
    struct text *out = &job->out;
    text_number(out, dict->finder.found.score, '\t');
    text_number(out, dict->finder.found.count, '\t');
    put_board_inline(&dict->board, out);
    text_put(out, "\n");
    if (dict->options->lists_words)
        put_words(&dict->finder, out);
    if (job->options.mode == MODE_EXPLAIN)
        explain_found_words(&dict->finder, &dict->board, &(struct view){.colour = job->colour},
                            out);
}

static void answer_boards(struct dict *dict)
{
    struct reader *reader = &dict->job->reader;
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
        progress_show(&dict->job->progress, "board %" PRIu64, reader->case_number);
    }
}

void run_dict(struct job *job, const struct dict_options *options)
{
    struct dict *dict = allocate(&job->error, 1, sizeof *dict);
    if (!dict)
        return;
    dict->job = job;
    dict->options = options;
    dict->words.error = &job->error;
    dict->finder.words = &dict->words;
    dict->finder.on_progress = show_progress;
    dict->finder.listener = dict;
    if (job_open_file(job) && load_list(dict))
        answer_boards(dict);
    finder_free(&dict->finder);
    words_free(&dict->words);
    free(dict);
}
