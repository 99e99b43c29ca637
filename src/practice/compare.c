// Compares an output with the right answers. The verdict comes from the two whole texts. After a
// failure, a walk through both finds the first difference and counts the cases that differ.
#include "practice/compare.h"

#include <strings.h>

#include "base/minmax.h"
#include "input/cases.h"
#include "practice/items.h"
#include "practice/practice.h"

struct cursor {
    struct slice expected, output; // what is left of each
    enum spacing spacing;
    // Whether items are missing or extra, but no lines. Then the output's own line ends are the
    // best guide to where a wrong answer stops.
    bool goes_by_lines;

    struct slice line, given; // the latest line of the answers, and what the output has for it
};

// Takes the rest of a line off the front of the text, if only white space is left on that line.
// Returns whether it did. It stops at the first item, since a line may hold every answer.
static bool take_blank_line(struct slice *text)
{
    for (const char *at = text->at; at < text->end && *at != '\n'; at++)
        if (!is_white(*at))
            return false;
    take_line(text);
    return true;
}

// Whether the answer that has just been matched goes on in the output, as "1.0" and "1 point" go on
// after "1". In "8 13", what follows the 8 may be the next answer instead.
static bool answer_goes_on(const struct cursor *cursor)
{
    // These are copies, so the cursor stays where it is.
    struct slice expected = cursor->expected;
    struct slice output = cursor->output;
    if (output.at < output.end && !is_white(*output.at))
        return true;
    if (!cursor->goes_by_lines || take_blank_line(&output))
        return false;
    bool is_next_answer =
        slice_length(expected) > 0 && take_match(take_line(&expected), &output, cursor->spacing);
    return !is_next_answer;
}

// Passes what the output has for cursor->line. Returns its first wrong byte,
// or NULL if it is right.
static const char *pass_items(struct cursor *cursor)
{
    struct slice start = cursor->output;
    if (take_match(cursor->line, &cursor->output, cursor->spacing) && !answer_goes_on(cursor))
        return NULL;
    const char *wrong = cursor->output.at;
    skip_white(&start);
    cursor->output = start;
    size_t items = count_items(cursor->goes_by_lines ? take_line(&start) : cursor->line);
    cursor->given = take_items(&cursor->output, items);
    return wrong < cursor->given.end ? wrong : cursor->given.end;
}

// Does what pass_items does, for an output in which only white space is wrong.
static const char *pass_bytes(struct cursor *cursor)
{
    const char *given = cursor->output.at;
    size_t most = smaller(slice_length(cursor->line), slice_length(cursor->output));
    size_t same = 0;
    while (same < most && cursor->line.at[same] == given[same])
        same++;
    take_match(cursor->line, &cursor->output, SPACING_ANYWHERE);
    return same < slice_length(cursor->line) ? given + same : NULL;
}

// Takes the last number, or else the last word, off the end of a line.
static struct slice take_last(struct slice *line, bool is_number)
{
    bool (*is_in_run)(int) = is_number ? is_digit : is_letter;
    while (line->end > line->at && !is_in_run(line->end[-1]))
        line->end--;
    const char *end = line->end;
    for (; line->end > line->at; line->end--)
        if (!is_in_run(line->end[-1]) && line->end[-1] != '-')
            break;
    return (struct slice){.at = line->end, .end = end};
}

// Whether two lines end with the same answer, whatever their other text and letter case, as
// "Score for Boggle game #1: 6" and "score for boggle game 1: 6 points" do. Both must have as many
// numbers, or a game's number could pass for its score, and 1.0 for 0.
static bool have_same_answer(struct slice right, struct slice given, size_t answer_items)
{
    if (count_runs(right, is_digit) != count_runs(given, is_digit))
        return false;
    for (size_t i = 0; i < answer_items; i++) {
        if (slice_length(right) < 2)
            return false;
        bool is_number = is_digit(right.end[-2]); // the byte before a space or the line end
        struct slice right_item = take_last(&right, is_number);
        struct slice given_item = take_last(&given, is_number);
        size_t length = slice_length(right_item);
        if (slice_length(given_item) != length ||
            strncasecmp(right_item.at, given_item.at, length) != 0)
            return false;
    }
    return true;
}

// Notes what may help the user with a wrong answer: flags that would make it right, and an
// explanation of the first such case. `line` is the first wrong line of the case's answer, from 0.
static void note_wrong_answer(const struct cursor *cursor, const struct cases *cases, size_t line,
                              struct comparison *comparison)
{
    const struct practice *practice = cases->problem->practice;
    const char *flags = NULL;
    if (practice->callbacks.flags_for_answer)
        flags = practice->callbacks.flags_for_answer(cases->current, cursor->given);
    if (flags) {
        comparison->other_flags = flags;
        comparison->right_with_other_flags++;
    }
    bool is_first = comparison->differing == 1;
    if (is_first && !have_same_answer(cursor->line, cursor->given, practice->answer_items)) {
        struct view view = {.brief = true, .line = line};
        practice->callbacks.explain(cases->current, &view, &comparison->explanation);
    }
}

// Passes the `lines` lines that answer the current case, and notes the first that is wrong.
static void pass_case(struct cursor *cursor, const struct cases *cases, size_t lines,
                      struct comparison *comparison)
{
    bool differs = false;
    for (size_t line = 0; line < lines; line++) {
        cursor->line = take_line(&cursor->expected);
        const char *wrong =
            comparison->verdict == WRONG_ANSWER ? pass_items(cursor) : pass_bytes(cursor);
        take_blank_line(&cursor->output);
        if (!wrong || differs)
            continue;
        differs = true;
        comparison->differing++;
        if (comparison->differing == 1)
            comparison->first = (struct difference){
                .number = cases->number,
                .input_line = cases->reader->line,
                .expected_at = (size_t)(cursor->line.at - comparison->expected.bytes),
                .output_at = (size_t)(wrong - slice_of(&comparison->output).at),
            };
        if (comparison->verdict == WRONG_ANSWER)
            note_wrong_answer(cursor, cases, line, comparison);
    }
}

static bool is_in_line(int byte)
{
    return byte != '\n';
}

static void find_differences(const struct problem *problem, const struct text *input,
                             enum spacing spacing, struct comparison *comparison)
{
    struct cursor cursor = {.expected = slice_of(&comparison->expected),
                            .output = slice_of(&comparison->output),
                            .spacing = spacing};
    cursor.goes_by_lines =
        count_items(cursor.output) != count_items(cursor.expected) &&
        count_runs(cursor.output, is_in_line) == count_runs(cursor.expected, is_in_line);
    struct text answer = {0};
    struct reader reader;
    struct cases cases;
    reader_from_memory(&reader, input->bytes, input->length, &(struct error){0});
    for (open_cases(&cases, problem, &reader); read_next_case(&cases);) {
        answer.length = 0;
        problem->answer(cases.current, cases.number, &answer);
        pass_case(&cursor, &cases, count_lines(&answer), comparison);
    }
    if (!comparison->differing) { // so the output goes on after the last answer
        if (count_items(cursor.output) > 0)
            skip_white(&cursor.output);
        comparison->first = (struct difference){
            .number = cases.count,
            .input_line = reader.line,
            .expected_at = comparison->expected.length,
            .output_at = comparison->output.length - slice_length(cursor.output),
        };
    }
    close_cases(&cases);
    reader_close(&reader);
    text_free(&answer);
}

// Sets the comparison's right answers, and returns whether the input could be read.
static bool answer_input(const struct problem *problem, struct reader *input,
                         struct comparison *comparison)
{
    struct cases cases;
    for (open_cases(&cases, problem, input); read_next_case(&cases);)
        problem->answer(cases.current, cases.number, &comparison->expected);
    comparison->cases = cases.count;
    return close_cases(&cases);
}

// Turns each CRLF into an LF, and each other CR into `lone_return`.
static void unify_line_ends(struct text *text, char lone_return)
{
    if (!memchr(slice_of(text).at, '\r', text->length))
        return;
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++) {
        if (text->bytes[i] != '\r')
            text->bytes[kept++] = text->bytes[i];
        else if (i + 1 == text->length || text->bytes[i + 1] != '\n')
            text->bytes[kept++] = lone_return;
    }
    text->length = kept;
}

// The comparison must hold the right answers and the output, and say whether that is too long.
static void give_verdict(const struct problem *problem, const struct text *input, bool ignore_space,
                         struct comparison *comparison)
{
    struct slice expected = slice_of(&comparison->expected);
    struct slice given = slice_of(&comparison->output);
    enum spacing spacing = ignore_space ? SPACING_BETWEEN_ITEMS : SPACING_ANYWHERE;
    bool is_exact = slice_equal(expected, given);
    comparison->has_right_items = !comparison->exceeds_output_limit &&
                                  (is_exact || matches(expected, given, SPACING_BETWEEN_ITEMS));
    if (comparison->has_right_items && (is_exact || ignore_space))
        return;
    bool may_be_only_space = !ignore_space && !comparison->exceeds_output_limit;
    bool is_only_space = may_be_only_space && matches(expected, given, SPACING_ANYWHERE);
    comparison->verdict = is_only_space ? PRESENTATION_ERROR : WRONG_ANSWER;
    find_differences(problem, input, spacing, comparison);
}

void compare(const struct problem *problem, const struct text *input, const struct text *output,
             bool ignore_space, struct comparison *comparison)
{
    struct reader reader;
    comparison_free(comparison);
    reader_from_memory(&reader, input->bytes, input->length, &(struct error){0});
    answer_input(problem, &reader, comparison);
    reader_close(&reader);
    comparison->exceeds_output_limit = output->length > output_limit(input);
    text_append(&comparison->output, output);
    unify_line_ends(&comparison->output, '\r');
    give_verdict(problem, input, ignore_space, comparison);
}

// DOS may end a file with Ctrl-Z, and a line end after that.
static void drop_control_z(struct text *output)
{
    const char *bytes = output->bytes;
    size_t end = output->length;
    if (end > 0 && bytes[end - 1] == '\n')
        end--;
    if (end > 0 && bytes[end - 1] == '\r')
        end--;
    if (end > 0 && bytes[end - 1] == CONTROL_Z)
        output->length = end - 1;
}

// Reads an output as an editor or a shell has saved it: to its end, or until it is past `limit`.
static void read_saved_output(struct source *source, size_t limit, struct comparison *comparison)
{
    struct text *output = &comparison->output;
    while (output->length <= limit) {
        size_t added = source_read(source, text_reserve(output, READER_BLOCK), READER_BLOCK);
        if (added == 0)
            break;
        output->length += added;
    }
    comparison->exceeds_output_limit = output->length > limit;
    drop_control_z(output);
    unify_line_ends(output, '\n');
    comparison->lacks_last_line_end = output->length && output->bytes[output->length - 1] != '\n';
    if (comparison->lacks_last_line_end) // many editors save a file so
        text_put(output, "\n");
}

bool compare_files(const struct problem *problem, struct reader *input, const char *output_path,
                   bool ignore_space, struct comparison *comparison, struct validation *validation)
{
    struct text input_text = {0};
    struct source source;
    input->source.copy = &input_text;
    if (source_open(&source, output_path, input->error) &&
        answer_input(problem, input, comparison)) {
        read_saved_output(&source, output_limit(&input_text), comparison);
        give_verdict(problem, &input_text, ignore_space, comparison);
        if (ignore_space)
            comparison->lacks_last_line_end = false;
        if (validation && comparison->verdict != ACCEPTED)
            validate_text(problem, &input_text, input->source.name, validation);
    }
    input->source.copy = NULL;
    source_close(&source);
    text_free(&input_text);
    return !failed(input->error);
}

void comparison_free(struct comparison *comparison)
{
    text_free(&comparison->expected);
    text_free(&comparison->output);
    text_free(&comparison->explanation);
    *comparison = (struct comparison){0};
}
