// The report on a solution that is accepted. Its reader may still be rejected by the real judge, so
// the report says what was left out, and what was allowed.
#include "cli/judge/acceptance.h"

#include <inttypes.h>

#include "base/terminal.h"
#include "cli/judge/notes.h"
#include "cli/judge/repeat.h"
#include "cli/judge/standard_error.h"
#include "cli/report.h"

// The real judge may still reject a solution that is accepted here. So this says where our limits
// were looser than the real judge's.
static void put_limit_notes(struct text *out, const struct trial_settings *settings,
                            const struct test_totals *totals)
{
    const struct real_judge *real = &settings->problem->practice->real_judge;
    const char *long_input = settings->problem->practice->wording.long_input;
    bool has_longer_limit = long_input && settings->long_time_limit > settings->time_limit;
    bool needed_longer_limit = has_longer_limit && totals->slowest > settings->time_limit;
    if (needed_longer_limit)
        text_print(out, "A run took over %g s. An input gets %g s if it has %s.\n",
                   settings->time_limit, settings->long_time_limit, long_input);
    bool exceeds_real_limits =
        totals->slowest > real->seconds || in_mib(totals->peak_kib) > real->mib;
    bool affects_real_judge = needed_longer_limit || exceeds_real_limits;
    if (real->seconds && affects_real_judge)
        put_real_limits(out, real, false);
}

// Says which inputs an accepted solution was not tried on.
static void put_untried(struct text *out, const struct judging *judging)
{
    const struct practice *practice = judging->settings.problem->practice;
    if (is_on_files(&judging->settings)) {
        text_put(out, "No inputs were generated; to try those, leave out the files and folders.\n");
        return;
    }
    if (judging->job->options.has_kind)
        text_put(out, "Left out: the other kinds of input, since --kind was given.\n");
    if (practice->wording.dispute)
        text_print(out, "Left out: inputs with %s, on which solutions disagree.\n",
                   practice->wording.dispute);
    if (!tries_worst_inputs(&judging->settings))
        text_put(out, "Left out: the hardest legal inputs, which --kind worst tries.\n");
}

static void put_headline(struct text *out, const struct judging *judging)
{
    const struct test_totals *totals = &judging->totals;
    if (judging->set.is_listed) {
        put_set_verdict(out, &judging->set);
        return;
    }
    put_verdict(out, ACCEPTED);
    text_print(out, ": %" PRIu64 " case%s in %" PRIu64 " run%s; the slowest run took %.3f s.\n",
               totals->cases, plural(totals->cases), totals->runs, plural(totals->runs),
               totals->slowest);
}

static void put_body(struct text *out, const struct judging *judging)
{
    const struct test_totals *totals = &judging->totals;
    if (judging->set.is_listed) { // whose verdict and files have been printed
        text_put(out, "\n");
    } else {
        put_headline(out, judging);
        text_print(out, "The peak memory was %.1f MiB.\n", in_mib(totals->peak_kib));
        put_as_saved(out, &judging->file);
    }
    if (totals->has_forgiven_space)
        text_print(out, "A run's white space was not exact, so diff would object.\n%s\n",
                   judging->settings.problem->practice->real_judge.spacing);
    put_limit_notes(out, &judging->settings, totals);
    put_flag_notes(out, &judging->job->options);
    put_problem(out, judging->settings.problem, false);
    put_untried(out, judging);
    put_standard_error(out, "Standard error, from the first run that wrote any",
                       &totals->with_errors.run, KEEP_START);
}

void report_acceptance(struct text *out, const struct judging *judging)
{
    struct text body = {0}, command = {0};
    put_body(&body, judging);
    put_command(&command, judging);
    size_t rows = count_rows(&body) + count_rows(&command);
    if (judging->set.is_listed)
        rows += 1 + judging->set.count;

    text_append(out, &body);
    bool has_errors = judging->totals.with_errors.run.errors.length > 0;
    if (has_errors && rows >= SCREEN_ROWS) { // so the verdict has scrolled off
        text_put(out, "\n");
        put_headline(out, judging);
    }
    text_append(out, &command);
    text_free(&body);
    text_free(&command);
}
