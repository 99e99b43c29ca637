#!/bin/sh
# On Linux, time that a run waits for a processor does not count, up to three times the limit.
#
# `wrapper crowded` spins for 1.5 s of the wall clock, in 16 threads that share one processor. So
# each thread runs for under 0.1 s and waits for the rest, however busy the machine is.
. tests/cli/lib.sh

problem=uva11125
minimal_input $problem >"$tmp/minimal"
crowded="'$BUILD/solutions/wrapper' crowded true"

# judge_once SECONDS SCRIPT: judges a right solution whose first run starts with the script.
judge_once() {
    rm -rf "$tmp/ran"
    judge_sh "if mkdir '$tmp/ran' 2>/dev/null; then $2; fi; marbles" --time-limit "$1" \
        "$tmp/minimal"
}

only_with "Linux's count of waits" test -r /proc/self/schedstat
judge_once 1 "$crowded"
check 'waiting for a processor does not count against the limit' reports 0 Accepted
check "waiting for a processor is left out of the report's time" stdout_has 'slowest run took 0.'
judge_once 0.25 "$crowded"
check 'waiting counts once it is three times the limit' rejects_and_fits 'Time limit exceeded'
judge_once 1 "$crowded; sleep 1.1"
check 'time asleep counts, after a wait too' rejects_and_fits 'Time limit exceeded'
end_only
finish
