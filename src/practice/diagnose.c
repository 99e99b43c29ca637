// Names a solution's mistake, but only when its answers leave no doubt.
#include "practice/judge.h"

#include "base/bits.h"
#include "base/memory.h"

enum { FEW_CASES = 8 }; // a failure that needs more is as likely an array that is too small

static const struct mistake
    no_output =
        {"it printed nothing, on any input",
         "Answers go to standard output. Look for a freopen left in, or a file opened by name."},
    other_text =
        {"the right answers are there, among other text",
         "A judge reads all of standard output. Remove prompts, and send debugging lines to standard error."},
    state_kept = {
        "each of these cases passes alone, but they fail together",
        "Look for state that is not reset between cases: a sum, a list, marks or a memo."};

static bool is_in_item(char byte)
{
    return is_letter(byte) || is_digit(byte) || byte == '-';
}

// Where the bytes first stand in the text as whole items, from `at` on; SIZE_MAX if nowhere.
static size_t find_items(const struct text *text, size_t at, const char *bytes, size_t length)
{
    for (; at + length <= text->length; at++)
        if (memcmp(text->bytes + at, bytes, length) == 0 &&
            (at == 0 || !is_in_item(text->bytes[at - 1])) &&
            (at + length == text->length || !is_in_item(text->bytes[at + length])))
            return at;
    return SIZE_MAX;
}

static void keep_first_text(const struct text *output, size_t from, size_t to, struct line *first)
{
    while (from < to && is_white(output->bytes[from]))
        from++;
    if (from < to && !first->length)
        *first = line_at(output, from, to);
}

// Whether the output holds every right line, in order. `other` gets the first text besides them.
static bool holds_answers(const struct judging *judging, const struct trial *trial,
                          struct line *other)
{
    const struct text *output = &trial->run.output;
    struct text right = {0};
    struct reader reader;
    struct cases cases;
    reader_from_memory(&reader, trial->input.bytes, trial->input.length, judging->error);
    for (open_cases(&cases, judging->problem, &reader); read_next_case(&cases);)
        judging->problem->answer(cases.puzzle, cases.number, &right);
    close_cases(&cases);

    size_t done = 0, at = 0;
    other->length = 0;
    while (done < right.length) {
        struct line line = line_at(&right, done, right.length);
        size_t found = find_items(output, at, line.bytes, line.length - 1);
        if (found == SIZE_MAX)
            break;
        keep_first_text(output, at, found, other);
        at = found + line.length - 1;
        done += line.length;
    }
    keep_first_text(output, at, output->length, other);
    bool holds_all = done == right.length;
    text_free(&right);
    return holds_all;
}

// Reads into `got` what stands for the right answer's lines, whatever its white space.
static void read_answer(struct output *output, const struct text *right, struct text *got)
{
    got->length = 0;
    for (size_t done = 0; done < right->length;) {
        struct line expected = line_at(right, done, right->length), line;
        done += expected.length;
        read_output_items(output, &expected, &line);
        text_add(got, line.bytes, line.length);
    }
}

static void rule_out_by_case(struct suspects *suspects, const struct cases *cases,
                             const struct text *got, bool is_right)
{
    const struct practice *practice = cases->problem->practice;
    struct text guess = {0};
    for (uint32_t left = suspects->variants; left; left &= left - 1) {
        uint32_t bit = left & -left;
        guess.length = 0;
        if (!practice->answer_with_mistake(cases->puzzle, practice->mistakes[lowest_bit(bit)].rules,
                                           cases->number, &guess))
            continue;
        if (!text_equal(&guess, got))
            suspects->variants &= ~bit;
        else if (!is_right)
            suspects->confirmed |= bit;
    }
    text_free(&guess);
}

static void rule_out_variants(const struct judging *judging, struct suspects *suspects,
                              const struct trial *trial)
{
    struct reader input, printed;
    trial_readers(trial, &input, &printed, judging->error);
    struct output output = {&printed, 0};
    struct text right = {0}, got = {0};
    struct cases cases;
    for (open_cases(&cases, judging->problem, &input);
         suspects->variants && read_next_case(&cases);) {
        right.length = 0;
        judging->problem->answer(cases.puzzle, cases.number, &right);
        read_answer(&output, &right, &got);
        rule_out_by_case(suspects, &cases, &got, text_equal(&right, &got));
    }
    struct line rest;
    read_output_items(&output, &(struct line){.length = 0}, &rest);
    if (!close_cases(&cases) || rest.length)
        suspects->variants = 0;
    text_free(&right);
    text_free(&got);
}

void rule_out_mistakes(struct judging *judging, struct suspects *suspects,
                       const struct trial *trial)
{
    // Debugging lines may well flood on a large input. Any other bad ending shows a second fault.
    if (!ended_well(&trial->run)) {
        *suspects = (struct suspects){.other_text = suspects->other_text &&
                                                    trial->run.outcome.ending == FLOODED};
        return;
    }
    struct line other;
    suspects->no_output &= !trial->run.output.length;
    suspects->other_text = suspects->other_text && holds_answers(judging, trial, &other);
    if (suspects->variants)
        rule_out_variants(judging, suspects, trial);
}

void list_suspected_mistakes(struct judging *judging, struct findings *findings)
{
    struct suspects *suspects = &findings->suspects;
    if (findings->failure.verdict != WRONG_ANSWER || !ended_well(&findings->failure.run))
        return;
    suspects->no_output = suspects->other_text = true;
    for (size_t i = 0; judging->problem->practice->mistakes[i].mistake; i++)
        suspects->variants |= UINT32_C(1) << i;
    rule_out_mistakes(judging, suspects, &findings->failure);
}

// The suite's answers vary from case to case, so a constant output cannot last through it.
static void run_suite_against(struct judging *judging, struct suspects *suspects)
{
    struct suite suite = {.problem = judging->problem,
                          .rng = {judging->settings->seed},
                          .kinds = CHEAP_KINDS,
                          .skips_huge = true};
    struct trial trial = {.time_limit = judging->settings->time_limit};
    while ((suspects->variants || suspects->no_output || suspects->other_text) &&
           suite_next(&suite, &trial.input) && trial_run(judging, &trial, trial.time_limit))
        rule_out_mistakes(judging, suspects, &trial);
    trial_free(&trial);
}

// If the suite has failed to tell two different mistakes apart, neither is named.
static const struct mistake *the_one_variant(const struct practice *practice,
                                             const struct suspects *suspects)
{
    if (!(suspects->variants & suspects->confirmed))
        return NULL;
    const struct mistake *named = practice->mistakes[lowest_bit(suspects->variants)].mistake;
    for (uint32_t left = suspects->variants; left; left &= left - 1)
        if (practice->mistakes[lowest_bit(left)].mistake != named)
            return NULL;
    return named;
}

static bool passes_only_alone(struct judging *judging, const struct trial *failure)
{
    const struct difference *first = &failure->comparison.first;
    uint32_t count = failure->comparison.cases;
    // Missing or surplus lines come from the loop over the cases, and not from their state.
    bool passes =
        count > 1 && count <= FEW_CASES &&
        (failure->verdict == RUNTIME_ERROR ||
         (failure->verdict == WRONG_ANSWER && first->got.length && first->expected.length));
    struct trial alone = {0};
    for (uint32_t number = 1; passes && number <= count; number++) {
        passes = trial_edit(judging, &alone, failure,
                            (struct edit){.only = number, .just_once = true}) &&
                 trial_run(judging, &alone, alone.time_limit) &&
                 alone.verdict <= PRESENTATION_ERROR;
        // A line that it also prints alone, such as "game #1" again, owes nothing to the others.
        const struct text *output = &alone.run.output;
        if (passes && number == first->number && failure->verdict == WRONG_ANSWER)
            passes = output->length != first->got.length ||
                     memcmp(output->bytes, first->got.bytes, output->length) != 0;
    }
    trial_free(&alone);
    return passes;
}

void diagnose(struct judging *judging, struct findings *findings)
{
    struct suspects *suspects = &findings->suspects;
    run_suite_against(judging, suspects);
    findings->mistake = the_one_variant(judging->problem->practice, suspects);
    if (findings->mistake)
        return;
    if (suspects->no_output)
        findings->mistake = &no_output;
    else if (suspects->other_text &&
             holds_answers(judging, &findings->failure, &findings->other_text))
        findings->mistake = &other_text;
    else if (passes_only_alone(judging, &findings->failure))
        findings->mistake = &state_kept;
}
