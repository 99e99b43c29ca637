#!/bin/sh
# The work after a failing run has an allowance of time. These tests mostly wait, and so run together.
. tests/cli/lib.sh

# Naming its mistake would take half a minute.
started=$(date +%s)
{
    marbles --judge --seed 1 -- sh -c 'sleep 2; echo 5'
    echo "$? $(($(date +%s) - started))" >"$tmp/sleeper.end"
} >"$tmp/sleeper" &

# As with no memo, every query takes a while, and the largest far longer.
{ echo 600 && yes '2 4 4' | head -n 599 && echo '4 7 7 7 7'; } >"$tmp/queries"
marbles --judge --time-limit 1 "$tmp/queries" -- sh -c \
    "cat >'$tmp/copy'; ! grep -q '7 7' '$tmp/copy' || sleep 9; $(flawed uva11125 dawdles) <'$tmp/copy'" >"$tmp/no-memo" &

# The judge is suspended for longer than it may spend on timing the cases, as soon as it starts on that.
has_run_twice() { [ -e "$tmp/runs" ] && [ "$(wc -l <"$tmp/runs")" -ge 2 ]; }
"$BUILD/solutions/wrapper" job marbles --judge --time-limit 0.3 -- sh -c \
    "echo >>'$tmp/runs'; sleep 0.05; ! grep -q '3 3 4 5' || sleep 9" >"$tmp/out" &
await has_run_twice
kill -s TSTP $! && sleep 6 && kill -s CONT $!
wait $!
status=$?
check 'Ctrl-Z uses up none of the allowance' reports 1 'Time limit exceeded' '  3 3 4 5'
check 'so the slow query is found' grep -qE '^  query 4  +stopped' "$tmp/out"

wait
cp "$tmp/no-memo" "$tmp/out"
check 'the last case is always timed' grep -qE '^  query 600  +stopped after' "$tmp/out"
timed=$(sed -n 's/^  queries 1 to \([0-9]*\) .*/\1/p' "$tmp/out")
check 'and those that were not are counted' stdout_has "The other $((599 - ${timed:-600})) were not timed."

cp "$tmp/sleeper" "$tmp/out"
read -r status seconds <"$tmp/sleeper.end"
check 'a slow wrong solution' reports 1 'Wrong answer' '> 5'
check 'is reported within the allowance' test "$seconds" -lt 27
check 'and what there was no time to confirm is not claimed' stdout_lacks 'the same on every input'
finish
