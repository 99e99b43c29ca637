// Chooses the evidence for the report on a failure, and gives each part its heading.
#include "cli/judge/failure_evidence.h"

#include "cli/evidence.h"
#include "cli/judge/notes.h"
#include "cli/judge/standard_error.h"
#include "cli/report.h"

enum { SHORT_EXPLANATION = 10 }; // lines

// Heads the input of a time-out with how long the solution takes to start, and to answer it.
static void put_slow_input_title(struct text *out, const struct trial *original,
                                 const struct findings *findings)
{
    const struct shrunk *shrunk = &findings->shrunk;
    const struct trial *shown = &findings->diagnosis.shown;
    bool has_finished = shown->run.ending != TIMED_OUT;
    if (shrunk->smallest_timed_out) {
        text_put(out, "\nThe smallest legal input");
    } else {
        text_print(out, "\nIt starts in %.3f s, and ", shrunk->start_up);
        if (!text_equal(&shown->input, &original->input))
            text_put(out, "this part of that input");
        else
            text_put(out, has_finished ? "that whole input, run again," : "that whole input");
    }

    if (has_finished)
        text_print(out, " takes %.3f s", shown->run.seconds);
    else if (shown->run.seconds > shown->time_limit)
        text_print(out, " is still running after %g s", shown->time_limit);
    else // the time for this report ran out first
        text_print(out, " is still running after %.3f s", shown->run.seconds);
    text_put(out, shrunk->smallest_timed_out ? " too:\n" : ":\n");
}

bool has_difference(const struct trial *trial)
{
    return ended_well(&trial->run) ? trial->verdict != ACCEPTED : has_wrong_line(trial);
}

// Shows the input, unless it is a long one that timed out: no excerpt would show why that is slow.
// Returns whether the input is shown.
static bool put_failing_input(struct text *out, const struct judging *judging,
                              const struct findings *findings)
{
    const struct trial *shown = &findings->diagnosis.shown;
    bool is_time_out = findings->shrunk.trial.verdict == TIME_LIMIT_EXCEEDED;
    bool is_smallest = findings->shrunk.is_smallest && !findings->diagnosis.rerun.differs;
    if (is_time_out)
        put_slow_input_title(out, &judging->totals.failure, findings);
    else if (is_smallest && is_legal_input(&judging->settings, shown))
        text_put(out, "\nSmallest input:\n");
    else
        text_put(out, "\nInput:\n");

    if (is_time_out && is_too_long_to_show(&shown->input)) {
        text_put(out, "  (");
        put_case_count(out, judging->settings.problem, shown->comparison.cases);
        text_print(out, " in %zu lines, too many to show)\n", count_lines(&shown->input));
        return false;
    }
    put_input(out, &shown->input, has_difference(shown) ? shown->comparison.first.input_line : 0);
    return true;
}

static void put_answers(struct text *out, const struct problem *problem,
                        const struct diagnosis *diagnosis)
{
    const struct trial *shown = &diagnosis->shown;
    bool was_killed = shown->run.ending != EXITED && shown->run.ending != PAST_OUTPUT_LIMIT;
    put_outputs(out, &shown->comparison, "Your output", has_difference(shown));
    if (was_killed && !has_every_answer(shown))
        text_put(out, "  (a program that is killed loses the output that it has buffered)\n");
    bool has_right_answers = diagnosis->observed & OTHER_TEXT;
    // If a long input is needed, its size is a better clue than its many words.
    bool would_hide_clue = is_too_long_to_show(&shown->input) &&
                           count_lines(&shown->comparison.explanation) > SHORT_EXPLANATION;
    if (!has_right_answers && !would_hide_clue)
        put_explanation(out, problem, &shown->comparison);
}

// Shows the standard error of the run that is shown. If that run has none, an earlier run's may
// still say what is wrong.
static void put_errors(struct text *out, const struct test_totals *totals, const struct run *shown)
{
    const struct run *first_failure = &totals->failure.run;
    const struct run *earlier =
        first_failure->errors.length ? first_failure : &totals->with_errors.run;
    if (shown->errors.length)
        put_standard_error(out, "Standard error", shown, KEEP_END);
    else
        put_standard_error(out, "Standard error, from another run", earlier, KEEP_END);
}

void put_evidence(struct text *out, const struct judging *judging, const struct findings *findings)
{
    const struct trial *shown = &findings->diagnosis.shown;
    bool is_input_shown = put_failing_input(out, judging, findings);
    if (is_input_shown || has_wrong_line(shown))
        put_answers(out, judging->settings.problem, &findings->diagnosis);
    put_errors(out, &judging->totals, &shown->run);
}
