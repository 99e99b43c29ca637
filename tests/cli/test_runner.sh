#!/bin/sh
# How --judge runs a solution: each run stands alone, and leaves nothing behind.
. tests/cli/lib.sh

sample=samples/uva11283/statement.in

# A killed process may linger as a zombie, if nothing reaps orphans.
is_gone() {
    for _ in $(seq 100); do
        ps -o stat= -p "$(cat "$tmp/pid")" | grep -qv Z || return 0
        sleep 0.05
    done
    return 1
}

leave_child="sleep 60 & echo \$! >'$tmp/pid'"
run boggle --judge "$sample" -- sh -c "$leave_child; boggle"
check 'a child left behind does not delay the verdict' reports 0 Accepted
check 'and is killed' is_gone

await_pid() { until [ -s "$tmp/pid" ]; do sleep 0.02; done; }

for signal in TERM INT HUP USR1 USR2 ALRM XCPU VTALRM KILL; do
    rm -f "$tmp/pid"
    (cd "$tmp" && exec "$BUILD/solutions/wrapper" job boggle --judge -- sh -c "$leave_child; wait") &
    await_pid
    kill -s "$signal" $!
    wait $! 2>/dev/null
    check "SIG$signal ends the judge" test $? -gt 128
    check "SIG$signal ends the whole group" is_gone
done

is_stopped() { ps -o stat= -p "$(cat "$tmp/pid")" | grep -q T; }

# The solution waits for a file that comes only after the suspension, which outlasts the limit.
rm -f "$tmp/pid"
"$BUILD/solutions/wrapper" job boggle --judge --time-limit 1 "$sample" -- sh -c \
    "$leave_child; until [ -e '$tmp/resumed' ]; do sleep 0.02; done; boggle" >"$tmp/out" &
await_pid
kill -s TSTP $!
sleep 1.2
check 'Ctrl-Z stops the solution too' is_stopped
: >"$tmp/resumed"
kill -s CONT $!
wait $!
status=$?
check 'and that time does not count' reports 0 Accepted

# The solution ends in time, but the judge learns of it only after the limit.
rm -f "$tmp/pid" "$tmp/resumed"
boggle --judge --time-limit 1 "$sample" -- sh -c \
    "$leave_child; until [ -e '$tmp/resumed' ]; do sleep 0.02; done; boggle" >"$tmp/out" &
await_pid
kill -s STOP $!
: >"$tmp/resumed"
sleep 1.2
kill -s CONT $!
wait $!
status=$?
check 'a judge that is held up changes no verdict' reports 0 Accepted

# The progress line comes after a second, and the terminal takes it only after the limit.
run env TERM=xterm "$BUILD/solutions/wrapper" ctrl-s boggle --judge --time-limit 2.5 "$sample" -- \
    sh -c 'sleep 1.3; boggle'
check 'nor does Ctrl-S at the terminal' reports 0 Accepted

run env TMPDIR="$tmp/no/such/folder" boggle --judge -- true
check 'no temporary folder' fails 2 'cannot make a file in'
finish
