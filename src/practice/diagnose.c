// Names a solution's mistake, but only when its answers leave no doubt.
#include "practice/judge.h"

#include "base/bits.h"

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

static void rule_out_by_case(struct judging *judging, const struct cases *cases,
                             const struct text *got, bool is_right)
{
    const struct practice *practice = judging->problem->practice;
    struct text guess = {0};
    for (uint32_t left = judging->suspects; left; left &= left - 1) {
        uint32_t bit = left & -left;
        guess.length = 0;
        if (!practice->answer_with_mistake(cases->state, practice->mistakes[lowest_bit(bit)].rules,
                                           cases->number, &guess))
            continue;
        if (!text_equal(&guess, got))
            judging->suspects &= ~bit;
        else if (!is_right)
            judging->confirmed |= bit;
    }
    text_free(&guess);
}

void rule_out_mistakes(struct judging *judging, const struct trial *trial)
{
    if (trial->run.ending != EXITED || trial->run.code != 0)
        judging->suspects = 0; // whatever else is wrong, no known one is the only mistake
    if (!judging->suspects)
        return;

    struct reader reader, output;
    trial_readers(trial, &reader, &output, judging->error);
    struct text right = {0}, got = right;
    struct cases cases;
    for (open_cases(&cases, judging->problem, &reader);
         judging->suspects && read_next_case(&cases);) {
        right.length = 0;
        judging->problem->answer(cases.state, cases.number, &right);
        read_answer(&output, &right, &got);
        rule_out_by_case(judging, &cases, &got, text_equal(&right, &got));
    }
    if (!close_cases(&cases) || reader_peek_byte(&output) != END_OF_INPUT)
        judging->suspects = 0;
    text_free(&right);
    text_free(&got);
}

void list_suspected_mistakes(struct judging *judging, const struct trial *failure)
{
    if (failure->verdict != WRONG_ANSWER)
        return;
    for (size_t i = 0; judging->problem->practice->mistakes[i].mistake; i++)
        judging->suspects |= UINT32_C(1) << i;
    rule_out_mistakes(judging, failure);
}

// The suite's answers vary from case to case, so a constant output cannot last through it. If it
// fails to tell two different mistakes apart, neither is named.
const struct mistake *diagnose(struct judging *judging)
{
    struct suite suite = {.problem = judging->problem, .rng = {judging->settings->seed}};
    suite.kinds = CHEAP_KINDS;
    struct trial trial = {0};
    while (judging->suspects && suite_next(&suite, &trial.input) && !suite.is_huge &&
           trial_run(judging, &trial, judging->settings->time_limit, "naming the mistake"))
        rule_out_mistakes(judging, &trial);
    trial_free(&trial);

    if (!(judging->suspects & judging->confirmed))
        return NULL;
    const struct mistake_variant *known = judging->problem->practice->mistakes;
    const struct mistake *named = known[lowest_bit(judging->suspects)].mistake;
    for (uint32_t left = judging->suspects; left; left &= left - 1)
        if (known[lowest_bit(left)].mistake != named)
            return NULL;
    return named;
}
