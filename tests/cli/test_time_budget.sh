#!/bin/sh
# The time allowed for the work after a failure, and for a full list. These tests mostly wait, so
# several run at once.
. tests/cli/lib.sh

# Naming its mistake would take half a minute.
started=$(date +%s)
{
    marbles --judge --seed 1 -- sh -c 'sleep 2; echo 5'
    echo "$? $(($(date +%s) - started))" >"$tmp/sleeper.end"
} >"$tmp/sleeper" &

# It is right, but starts as slowly as Java, and stalls once.
marbles --generate --seed 1 --cases 2999 >"$tmp/full"
marbles --judge --time-limit 2 "$tmp/full" -- sh -c \
    "sleep 0.3; ! mkdir '$tmp/stalled' 2>/dev/null || sleep 9; marbles" >"$tmp/slow-start" &

# It needs 4.3 s to start, and then hangs on its first query.
printf '3\n2 6 6\n2 4 4\n2 3 3\n' >"$tmp/three"
marbles --judge --time-limit 8 "$tmp/three" -- \
    sh -c "sleep 4.3; exec $(flawed uva11125 hangs)" >"$tmp/slower-start" &

# A right solution that first waits for longer than the usual limit, if the list is full.
boggle --format gcpc2013 --judge --kind edge -- sh -c \
    "cat >'$tmp/list'; ! grep -qx 299999 '$tmp/list' || sleep 5.1
    $(reference_command gcpc2013) '$tmp/list'" >"$tmp/full-list" &
full_list_job=$!

# The same wait, on a short list and five boards.
boggle --format gcpc2013 --generate --seed 1 --cases 5 >"$tmp/five-boards"
boggle --format gcpc2013 --judge "$tmp/five-boards" -- \
    sh -c "sleep 5.1; $(reference_command gcpc2013)" >"$tmp/many-boards" &

# The judge is suspended for longer than it may spend on shrinking, as soon as it starts on that.
has_run_twice() { [ -e "$tmp/runs" ] && [ "$(wc -l <"$tmp/runs")" -ge 2 ]; }
"$BUILD/solutions/wrapper" job marbles --judge --time-limit 0.5 -- sh -c \
    "echo >>'$tmp/runs'; sleep 0.05; ! grep -q '3 3 4 5' || sleep 9" >"$tmp/out" &
await has_run_twice
kill -s TSTP $! && sleep 6 && kill -s CONT $!
wait $!
status=$?
check 'Ctrl-Z uses up none of the time for shrinking' \
    rejects_and_fits 'Time limit exceeded' '  3 3 4 5'
check 'after Ctrl-Z the time-out is still shrunk' stdout_lacks '  2 4 4'

wait $full_list_job
status=$?
cp "$tmp/full-list" "$tmp/out"
check 'by default a full list gets 30 s' \
    reports 0 Accepted \
    'A run took over 5 s. An input gets 30 s if it has a full list or over 4 boards.'
check "a run that needed the 30 s is told the real judge's limit" \
    stdout_has 'For C and C++, Baekjoon allowed 10 s'
check 'the time of the full list is shown' grep -q 'slowest run took [1-9][0-9]*\.' "$tmp/out"
check 'the full list comes with 29 boards' test "$(grep -cxE '299999|29' "$tmp/list")" -eq 2
run boggle --format gcpc2013 --judge --time-limit 0.2 "$tmp/list" -- \
    sh -c "sleep 0.5; $(reference_command gcpc2013)"
check 'a time limit that is given holds for a full list too' \
    rejects_and_fits 'Time limit exceeded: still running after 0.2 s'
check "a time-out on a full list gives the real judge's limits" \
    stdout_has 'Java 21 s and Python 32 s'

wait
check 'by default five boards get 30 s' grep -q '^Accepted: 5 cases' "$tmp/many-boards"

cp "$tmp/slow-start" "$tmp/out"
check 'a slow start that stalls once is not repeatable' \
    stdout_has 'on the same input again, it got Accepted'
check 'a slow start that stalls once is not put down to a missing memo' stdout_lacks 'no memo'

cp "$tmp/slower-start" "$tmp/out"
check 'a start of 4.3 s, under a limit of 8, is measured' grep -q '^It starts in [45]\.' "$tmp/out"
check 'a time-out with a start of 4.3 s is shrunk' \
    stdout_has 'and this part of that input is still running after 8 s:'
check 'a start of 4.3 s is not put down to a file' \
    causes_are 'no memo|a memo*|a loop that never ends|a slow language*|'

cp "$tmp/sleeper" "$tmp/out"
read -r status seconds <"$tmp/sleeper.end"
check 'a slow wrong solution is shown its wrong answer' rejects_and_fits 'Wrong answer' '> 5'
check 'a slow wrong solution is reported within the time budget' test "$seconds" -lt 27
check 'what there was no time to confirm is not claimed' stdout_lacks 'the same on every input'
finish
