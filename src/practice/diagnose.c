// Observes how a solution fails. It names the solution's mistake only when the
// answers leave no doubt.
#include "practice/diagnose.h"

#include "base/minmax.h"
#include "practice/theories.h"

enum {
    // The most cases that are tried alone; a failure that needs more suggests a small array.
    FEW_CASES = 8,
    MOST_REPEATS = 10,
};

static const double repeat_seconds = 0.5;

static bool passes_alone(const struct trial_settings *settings, const struct trial *failure,
                         uint32_t number, double seconds)
{
    const struct comparison *together = &failure->comparison;
    struct trial alone = {0};
    struct edit edit = {.kept = only_case(number), .just_once = true};
    bool has_run =
        trial_edit(settings, &alone, failure, edit) && trial_run(settings, &alone, seconds);
    bool passes = has_run && alone.verdict <= PRESENTATION_ERROR;
    // A solution that calls every game "#1" passes each game alone. But its wrong line is the very
    // line that it prints for that game alone, so the other games did not cause the fault.
    if (passes && number == together->first.number)
        passes = !slice_equal(slice_of(&alone.comparison.output),
                              line_at(&together->output, together->first.output_at));
    trial_free(&alone);
    return passes;
}

// Whether the failure has a few cases, and each passes when it is run alone, within `seconds`.
static bool passes_only_alone(const struct trial_settings *settings, const struct trial *failure,
                              double seconds)
{
    const struct comparison *comparison = &failure->comparison;
    if (comparison->cases < 2 || comparison->cases > FEW_CASES)
        return false;
    // A solution that prints too few or too many lines, such as only the last answer, would also
    // pass each case alone. But the usual causes of failing together would not apply to it.
    if (ended_well(&failure->run) &&
        count_lines(&comparison->expected) != count_lines(&comparison->output))
        return false;
    for (uint32_t number = 1; number <= comparison->cases; number++)
        if (!passes_alone(settings, failure, number, seconds))
            return false;
    return true;
}

// Runs the input again: once, and a few more times if that is quick, since luck could give the same
// failure twice. A run that times out is not counted as another result.
static struct rerun run_again(const struct trial_settings *settings, const struct trial *failure)
{
    struct rerun rerun = {0};
    struct trial again = trial_copy(failure);
    double end = runner_clock(settings->runner) + repeat_seconds;
    for (int i = 0; i < MOST_REPEATS && !rerun.differs; i++) {
        if (!trial_run(settings, &again, WHOLE_LIMIT) || again.run.ending == TIMED_OUT)
            break;
        bool output_differs =
            ended_well(&again.run) && !text_equal(&again.run.output, &failure->run.output);
        rerun.verdict = again.verdict;
        rerun.differs = again.verdict != failure->verdict || output_differs;
        if (runner_clock(settings->runner) >= end)
            break;
    }
    trial_free(&again);
    return rerun;
}

// Runs the input of a shrunk time-out again, for up to the whole limit. Returns that run, unless
// the deadline stopped it so soon that the earlier run shows more.
static struct trial run_for_longer(const struct trial_settings *settings, const struct trial *slow)
{
    struct trial again = trial_copy(slow);
    trial_run(settings, &again, WHOLE_LIMIT);
    if (again.run.ending != TIMED_OUT || again.run.seconds >= slow->run.seconds)
        return again;
    trial_free(&again);
    return trial_copy(slow);
}

// Shrinking may have left its input only just slow enough, on a busy machine. So that input counts
// as no longer slow only if, apart from the start-up, it now takes under a quarter as long.
static bool is_no_longer_slow(const struct trial *original, const struct shrunk *shrunk,
                              const struct trial *again)
{
    if (again->run.ending == TIMED_OUT)
        return false;
    double before = shrunk->trial.run.seconds - shrunk->start_up;
    double now = again->run.seconds - shrunk->start_up;
    return now < before / 4 || text_equal(&again->input, &original->input);
}

static unsigned observe_time_out(const struct trial_settings *settings, const struct shrunk *shrunk,
                                 const struct diagnosis *diagnosis)
{
    const struct trial *shown = &diagnosis->shown;
    if (shown->run.ending == TIMED_OUT && has_every_answer(shown))
        return NO_END_AFTER_ANSWERS;
    if (shrunk->smallest_timed_out)
        return SMALLEST_TIMED_OUT;
    if (diagnosis->rerun.differs)
        return SLOW_ONCE | NOT_REPEATABLE;
    // Cases that are each a little slow also pass alone. So they fail only together if their own
    // times add up to less than half.
    double seconds_each = shown->run.seconds / 2 / (double)larger(shown->comparison.cases, 1);
    return passes_only_alone(settings, &shrunk->trial, seconds_each) ? FAIL_TOGETHER : SLOW;
}

static struct diagnosis diagnose_time_out(const struct trial_settings *settings,
                                          const struct trial *original, const struct shrunk *shrunk)
{
    struct diagnosis diagnosis = {0};
    if (shrunk->smallest_timed_out) // which has had the whole limit already
        diagnosis.shown = trial_copy(&shrunk->trial);
    else
        diagnosis.shown = run_for_longer(settings, &shrunk->trial);
    diagnosis.rerun.verdict = diagnosis.shown.verdict;
    diagnosis.rerun.differs = is_no_longer_slow(original, shrunk, &diagnosis.shown);
    diagnosis.observed = observe_time_out(settings, shrunk, &diagnosis);
    return diagnosis;
}

static unsigned observe_output(const struct trial_settings *settings, const struct trial *failure,
                               const struct theories *theories)
{
    unsigned observed = 0;
    if (!settings->runner->has_had_output && failure->run.errors.length == 0)
        observed |= failure->run.ending == SIGNALLED ? SILENT_CRASH : NO_OUTPUT;
    if (failure->verdict != MEMORY_LIMIT_EXCEEDED && is_too_long_to_show(&failure->input))
        observed |= LONG_INPUT;
    if (theories->only_output && theories->only_output->length)
        observed |= SAME_OUTPUT;
    if (failure->comparison.exceeds_output_limit)
        observed |= TOO_MUCH_OUTPUT;
    if (theories->other_text)
        observed |= OTHER_TEXT;
    if (slice_starts_with(slice_of(&failure->run.output), u8"\ufeff"))
        observed |= BYTE_ORDER_MARK;
    return observed;
}

struct diagnosis diagnose(const struct trial_settings *settings, const struct trial *original,
                          const struct shrunk *shrunk)
{
    const struct trial *smallest = &shrunk->trial;
    if (smallest->verdict == TIME_LIMIT_EXCEEDED)
        return diagnose_time_out(settings, original, shrunk);
    struct diagnosis diagnosis = {.shown = trial_copy(smallest),
                                  .rerun = run_again(settings, smallest)};
    // A size near the memory limit varies for no fault of the solution's.
    bool is_near_memory_limit = smallest->verdict == MEMORY_LIMIT_EXCEEDED ||
                                diagnosis.rerun.verdict == MEMORY_LIMIT_EXCEEDED;
    if (diagnosis.rerun.differs && !is_near_memory_limit)
        diagnosis.observed |= NOT_REPEATABLE;
    if (smallest->verdict == PRESENTATION_ERROR)
        return diagnosis;

    struct theories theories = find_theories(settings, original, smallest);
    diagnosis.observed |= observe_output(settings, smallest, &theories);
    if (diagnosis.rerun.differs)
        return diagnosis;
    diagnosis.mistake = unambiguous_mistake(settings->problem->practice, &theories);
    if (diagnosis.mistake) // which explains the failure, whatever the input's length
        diagnosis.observed &= ~(unsigned)LONG_INPUT;
    else if (passes_only_alone(settings, smallest, WHOLE_LIMIT))
        diagnosis.observed |= FAIL_TOGETHER;
    return diagnosis;
}
