#include "practice/diagnose.h"

#include "base/bits.h"
#include "input/cases.h"
#include "practice/generate.h"

// Reads into `got` as many lines as the right answer has.
static void read_answer(struct reader *output, const struct text *right, struct text *got)
{
    got->length = 0;
    for (size_t i = 0; i < right->length; i++) {
        if (right->bytes[i] == '\n') {
            struct line line;
            read_output_line(output, &line);
            text_add(got, line.bytes, line.length);
        }
    }
}

static void weigh_case(struct court *court, const struct input *input, const struct text *got,
                       bool is_right)
{
    const struct practice *practice = court->problem->practice;
    struct text guess = text_in_memory(got->fault);
    for (uint32_t left = court->suspects; left; left &= left - 1) {
        uint32_t bit = left & -left;
        guess.length = 0;
        if (!practice->misanswer(input->state, practice->misreadings[lowest_bit(bit)].rules,
                                 input->number, &guess))
            continue;
        if (!text_equal(&guess, got))
            court->suspects &= ~bit;
        else if (!is_right)
            court->confirmed |= bit;
    }
    text_free(&guess);
}

void weigh_evidence(struct court *court, const struct trial *trial)
{
    if (trial->run.ending != EXITED || trial->run.code != 0)
        court->suspects = 0; // whatever else is wrong, no misreading is the only mistake
    if (!court->suspects)
        return;

    struct reader reader, output;
    trial_readers(trial, &reader, &output);
    struct text right = text_in_memory(reader.fault), got = right;
    struct input input;
    for (input_open(&input, court->problem, &reader); court->suspects && input_next(&input);) {
        right.length = 0;
        court->problem->answer(input.state, input.number, &right);
        read_answer(&output, &right, &got);
        weigh_case(court, &input, &got, text_equal(&right, &got));
    }
    if (!input_close(&input) || reader_peek_byte(&output) != END_OF_INPUT)
        court->suspects = 0;
    text_free(&right);
    text_free(&got);
}

void open_inquiry(struct court *court, const struct trial *failure)
{
    if (failure->verdict != WRONG_ANSWER)
        return;
    for (size_t i = 0; court->problem->practice->misreadings[i].mistake; i++)
        court->suspects |= UINT32_C(1) << i;
    weigh_evidence(court, failure);
}

// The suite's answers vary from case to case, so a constant output cannot last through it. If it
// fails to tell two different mistakes apart, neither is named.
const struct mistake *diagnose(struct court *court)
{
    struct suite suite = {.problem = court->problem, .rng = {court->job->options.seed}};
    suite.kinds = CHEAP_KINDS;
    struct trial trial;
    trial_init(&trial, &court->job->fault);
    while (court->suspects && suite_next(&suite, &trial.input) && !suite.is_huge &&
           trial_run(court, &trial, court->job->options.time_limit, "naming the mistake"))
        weigh_evidence(court, &trial);
    trial_free(&trial);

    if (!(court->suspects & court->confirmed))
        return NULL;
    const struct misreading *known = court->problem->practice->misreadings;
    const struct mistake *named = known[lowest_bit(court->suspects)].mistake;
    for (uint32_t left = court->suspects; left; left &= left - 1)
        if (known[lowest_bit(left)].mistake != named)
            return NULL;
    return named;
}
