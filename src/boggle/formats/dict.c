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
    struct grid grid;
    struct lexicon lexicon;
};

static bool load_list(struct dict *dict)
{
    struct reader reader;
    bool loaded = reader_open(&reader, dict->options->list, &dict->job->fault) &&
                  read_dict_list(&reader, &dict->words);
    fault_print(&reader.note, dict->job->program->name);
    reader_close(&reader);
    return loaded;
}

static void show_progress(void *listener, size_t words_done)
{
    struct dict *dict = listener;
    progress_show(&dict->job->progress, "board %" PRIu64 ": word %zu of %zu",
                  dict->job->reader.case_number, words_done, dict->words.count);
}

static void put_words(struct lexicon *lexicon, struct text *out)
{
    lexicon_sort(lexicon);
    for (size_t i = 0; i < lexicon->found.count && !failed(out->fault); i++) {
        size_t index = lexicon->found.words[i];
        text_put(out, "\t");
        text_number(out, points_for(word_length(lexicon->words, index)), '\t');
        text_put(out, word_at(lexicon->words, index));
        text_put(out, "\n");
    }
}

static void put_answer(struct dict *dict)
{
    struct job *job = dict->job;
    struct text *out = &job->out;
    text_number(out, dict->lexicon.found.score, '\t');
    text_number(out, dict->lexicon.found.count, '\t');
    put_grid_inline(&dict->grid, out);
    text_put(out, "\n");
    if (dict->options->lists_words)
        put_words(&dict->lexicon, out);
    if (job->options.mode == MODE_EXPLAIN)
        explain_found_words(&dict->lexicon, &dict->grid, &(struct view){.colour = job->colour},
                            out);
}

static void answer_boards(struct dict *dict)
{
    struct reader *reader = &dict->job->reader;
    struct grid *grid = &dict->grid;
    struct position start;
    while (read_dict_board(reader, grid, &start)) {
        for (size_t cell = 0; dict->options->q_is_qu && cell < grid_cells(grid); cell++)
            if (grid->tiles[cell] == 'Q')
                grid->tiles[cell] = QU_TILE;
        if (!lexicon_search(&dict->lexicon, grid)) {
            reader_fail(reader, start, "gave up: the list has too many near misses on this board");
            return;
        }
        put_answer(dict);
        progress_show(&dict->job->progress, "board %" PRIu64, reader->case_number);
    }
}

void run_dict(struct job *job, const struct dict_options *options)
{
    struct dict *dict = allocate(&job->fault, 1, sizeof *dict);
    if (!dict)
        return;
    dict->job = job;
    dict->options = options;
    dict->words.fault = &job->fault;
    dict->lexicon.words = &dict->words;
    dict->lexicon.on_progress = show_progress;
    dict->lexicon.listener = dict;
    if (job_open_file(job) && load_list(dict))
        answer_boards(dict);
    lexicon_free(&dict->lexicon);
    words_free(&dict->words);
    free(dict);
}
