// Starts with every theory, and drops each one that an output of the solution contradicts.
#include "practice/theories.h"

#include <string.h>

#include "base/bits.h"
#include "input/cases.h"
#include "practice/generate_input.h"
#include "practice/items.h"

static bool is_in_word_or_number(char byte)
{
    return is_letter(byte) || is_digit(byte) || byte == '-';
}

// Passes the first place where the output has the line, with no letter or digit stuck to it.
// Returns false if there is none.
static bool pass_line(struct slice *output, struct slice line)
{
    size_t length = slice_length(line) - strlen("\n");
    for (const char *at = output->at; (size_t)(output->end - at) >= length; at++) {
        if (memcmp(at, line.at, length) != 0)
            continue;
        bool is_stuck_before = at > output->at && is_in_word_or_number(at[-1]);
        bool is_stuck_after = at + length < output->end && is_in_word_or_number(at[length]);
        if (!is_stuck_before && !is_stuck_after) {
            output->at = at + length;
            return true;
        }
    }
    return false;
}

// Whether every line of the right answers is somewhere in the output, in order.
static bool holds_right_answers(const struct comparison *comparison)
{
    struct slice expected = slice_of(&comparison->expected);
    struct slice output = slice_of(&comparison->output);
    while (expected.at < expected.end)
        if (!pass_line(&output, take_line(&expected)))
            return false;
    return true;
}

// Keeps the variants that give the solution's answer to every case on which they are sure.
static void rule_out_variants(const struct trial_settings *settings, struct theories *theories,
                              const struct trial *trial)
{
    const struct practice *practice = settings->problem->practice;
    struct slice output = slice_of(&trial->comparison.output);
    struct text right = {0}, guess = {0};
    struct reader input;
    struct cases cases;
    reader_from_memory(&input, trial->input.bytes, trial->input.length, settings->error);
    for (open_cases(&cases, settings->problem, &input); read_next_case(&cases);) {
        right.length = 0;
        settings->problem->answer(cases.current, cases.number, &right);
        struct slice given = take_items(&output, count_items(slice_of(&right)));
        for (uint32_t left = theories->variants; left; left &= left - 1) {
            guess.length = 0;
            unsigned i = lowest_bit(left);
            const struct misreading *misreading = practice->mistakes[i].misreading;
            bool is_sure = practice->callbacks.answer_with_mistake(cases.current, misreading,
                                                                   cases.number, &guess);
            if (!is_sure)
                continue;
            if (!matches(slice_of(&guess), given, SPACING_BETWEEN_ITEMS))
                theories->variants &= ~(1U << i);
            else if (!text_equal(&guess, &right))
                theories->confirmed |= 1U << i;
        }
    }
    if (!close_cases(&cases) || count_items(output) > 0)
        theories->variants = 0;
    reader_close(&input);
    text_free(&right);
    text_free(&guess);
}

// Drops the theories that this trial contradicts, and returns whether any is left.
static bool rule_out(const struct trial_settings *settings, struct theories *theories,
                     const struct trial *trial)
{
    const struct run *run = &trial->run;
    if (theories->only_output && !text_equal(theories->only_output, &run->output))
        theories->only_output = NULL;
    if (ended_well(run)) {
        rule_out_variants(settings, theories, trial);
        theories->other_text = theories->other_text && holds_right_answers(&trial->comparison);
    } else { // debugging lines can pass the output limit, but explain no crash or time-out
        theories->variants = 0;
        if (run->ending != PAST_OUTPUT_LIMIT)
            theories->other_text = false;
    }
    return theories->variants || theories->only_output || theories->other_text;
}

struct theories find_theories(const struct trial_settings *settings, const struct trial *original,
                              const struct trial *smallest)
{
    struct theories theories = {.only_output = &smallest->run.output,
                                .other_text = ended_well(&smallest->run)};
    const struct mistake_variant *known = settings->problem->practice->mistakes;
    for (size_t i = 0; known && known[i].mistake; i++)
        theories.variants |= UINT32_C(1) << i;
    struct suite suite = {.problem = settings->problem,
                          .rng.state = settings->seed,
                          .kinds = CHEAP_KINDS,
                          .skips_huge = true};
    struct trial trial = {0};
    bool is_any_left =
        rule_out(settings, &theories, smallest) && rule_out(settings, &theories, original);
    while (is_any_left && suite_next(&suite, &trial.input))
        is_any_left =
            trial_run(settings, &trial, WHOLE_LIMIT) && rule_out(settings, &theories, &trial);
    trial_free(&trial);
    return is_any_left ? theories : (struct theories){0};
}

const struct mistake *unambiguous_mistake(const struct practice *practice,
                                          const struct theories *theories)
{
    if (!(theories->variants & theories->confirmed))
        return NULL;
    const struct mistake *named = practice->mistakes[lowest_bit(theories->variants)].mistake;
    for (uint32_t left = theories->variants; left; left &= left - 1)
        if (practice->mistakes[lowest_bit(left)].mistake != named)
            return NULL;
    return named;
}
