#!/bin/sh
# How --judge runs a solution: each run stands alone, and leaves nothing behind.
. tests/cli/lib.sh

sample=samples/uva11283/statement.in
wrapper=$BUILD/solutions/wrapper

# A letter for the state of the process in $tmp/pid. Linux has it in /proc, even where
# ps is busybox's.
state() {
    pid=$(cat "$tmp/pid")
    if [ -d /proc/self ]; then awk '{ print $3 }' "/proc/$pid/stat"; else ps -o stat= -p "$pid"; fi
}
has_state() { state 2>/dev/null | grep -q "$1"; }

# A killed process may linger as a zombie, if nothing reaps orphans.
has_died() { [ -s "$tmp/pid" ] && { ! kill -0 "$(cat "$tmp/pid")" 2>/dev/null || has_state Z; }; }
is_gone() { await has_died; }

echo $$ >"$tmp/pid"
check 'a living process is seen to live' eval '! has_died'

leave_child="sleep 60 & echo \$! >'$tmp/pid'"
run boggle --judge "$sample" -- sh -c "$leave_child; boggle"
check 'a child left behind does not delay the verdict' reports 0 Accepted
check 'a child left behind is killed' is_gone

for signal in TERM INT HUP USR1 USR2 ALRM XCPU VTALRM KILL; do
    rm -f "$tmp/pid"
    (cd "$tmp" && exec "$wrapper" job boggle --judge -- sh -c "$leave_child; wait") &
    await test -s "$tmp/pid"
    kill -s "$signal" $!
    wait $! 2>/dev/null
    check "SIG$signal ends the judge" test $? -gt 128
    check "SIG$signal ends the whole group" is_gone
done

# The solution waits for a file that comes only after the suspension, which outlasts the limit.
rm -f "$tmp/pid"
"$wrapper" job boggle --judge --time-limit 1 "$sample" -- sh -c \
    "$leave_child; until [ -e '$tmp/resumed' ]; do sleep 0.02; done; boggle" >"$tmp/out" &
await test -s "$tmp/pid"
kill -s TSTP $!
sleep 1.2
check 'Ctrl-Z stops the solution too' has_state T
: >"$tmp/resumed"
kill -s CONT $!
wait $!
status=$?
check 'time under Ctrl-Z does not count against the limit' reports 0 Accepted

# The solution ends in time, but the judge learns of it only after the limit.
rm -f "$tmp/pid" "$tmp/resumed"
boggle --judge --time-limit 1 "$sample" -- sh -c \
    "$leave_child; until [ -e '$tmp/resumed' ]; do sleep 0.02; done; boggle" >"$tmp/out" &
await test -s "$tmp/pid"
kill -s STOP $!
: >"$tmp/resumed"
sleep 1.2
kill -s CONT $!
wait $!
status=$?
check 'a judge that is held up changes no verdict' reports 0 Accepted

# The progress line comes after a second, and the terminal takes it only after the limit.
run env TERM=xterm "$wrapper" ctrl-s boggle --judge --time-limit 2.5 "$sample" -- \
    sh -c 'sleep 1.3; boggle'
check 'Ctrl-S at the terminal changes no verdict' reports 0 Accepted

rm -f "$tmp/pid"
run boggle --judge --time-limit 0.5 "$sample" -- "$wrapper" parents-group sh -c \
    "[ -e '$tmp/pid' ] && exit; echo \$\$ >'$tmp/pid'; sleep 5; : >'$tmp/survived'"
check 'a command that leaves its process group still times out' \
    rejects_and_fits 'Time limit exceeded'
check 'a command that leaves its process group is killed' has_died
check 'a command that leaves its process group is not waited for' test ! -e "$tmp/survived"

mkdir "$tmp/two" && cp "$sample" "$tmp/two/1.in" &&
    cp samples/uva11283/every-length.in "$tmp/two/2.in"

# The first run leaves a reader in a session of its own, which only Linux can kill. If the reader
# lives, it reads all it can once the second run has begun.
cat >"$tmp/reader" <<EOF
echo \$\$ >'$tmp/escaped'
until [ -e '$tmp/second' ] || [ ! -d '$tmp' ]; do sleep 0.02; done
cat >/dev/null
: >'$tmp/read'
EOF
run boggle --judge "$tmp/two" -- sh -c "
    if [ -s '$tmp/escaped' ]; then
        : >'$tmp/second'
        while [ ! -e '$tmp/read' ] && kill -0 \$(cat '$tmp/escaped') 2>/dev/null; do
            sleep 0.02
        done
    else
        exec 3<&0
        '$wrapper' session sh '$tmp/reader' <&3 &
        until [ -s '$tmp/escaped' ]; do sleep 0.02; done
    fi
    boggle"
check "what a run leaves behind cannot read the next run's input" reports 0 'Accepted: all 2 files'
run boggle --judge "$tmp/two" -- "$wrapper" append boggle
check "a run's flags on standard input do not reach the next run" reports 0 'Accepted: all 2 files'
run "$wrapper" close-other-files boggle --judge "$tmp/two" -- "$wrapper" refuse-other-files boggle
check "a solution inherits none of the judge's own files" reports 0 'Accepted: all 2 files'

# Only Linux lists the processes that have a group of their own, as `timeout` and its command do.
only_on_linux
rm -f "$tmp/pid"
apart="'$wrapper' job sh -c 'echo \$\$ >\"$tmp/pid\"; exec \"\$@\"' sh"
run boggle --judge --time-limit 0.5 "$tmp/two" -- \
    sh -c "[ -e '$tmp/pid' ] || $apart sleep 60; boggle"
check 'a command behind a wrapper times out' rejects_and_fits 'Time limit exceeded: 1 of 2'
check 'a time-out behind a wrapper leaves no process' has_died

# The last sleep is two sessions away from the run.
rm -f "$tmp/pid"
echo "echo \$\$ >'$tmp/pid'; exec sleep 60" >"$tmp/inner"
echo "'$wrapper' session sh '$tmp/inner' & wait" >"$tmp/outer"
run boggle --judge "$sample" -- sh -c "
    '$wrapper' session sh '$tmp/outer' &
    until [ -s '$tmp/pid' ]; do sleep 0.02; done
    boggle"
check 'a run that starts sessions of its own is accepted' reports 0 Accepted
check 'a descendant in a session of its own does not outlive its run' has_died

# The one large process is tried in every position among three. Unless it is stopped, it
# takes 1 GiB.
minimal_input uva11283 >"$tmp/minimal"
large="$apart '$wrapper' endless true"
for position in first second third; do
    case $position in
    first) processes="$large & sleep 9 & sleep 9" ;;
    second) processes="sleep 9 & $large & sleep 9" ;;
    third) processes="sleep 9 & sleep 9 & $large" ;;
    esac
    run boggle --judge --memory-limit 16 --time-limit 2 "$tmp/minimal" -- \
        sh -c "boggle; $processes; wait"
    check "memory in the $position process exceeds the limit" \
        rejects_and_fits 'Memory limit exceeded: it reached'
    check "memory in the $position process is stopped early" \
        grep -qE '^Memory limit exceeded: it reached [0-9]{2,3}\.' "$tmp/out"
    check "memory in the $position process leaves no process, not even a zombie" \
        test ! -e "/proc/$(cat "$tmp/pid")"
done

# The helper's parent ends first, so the helper is adopted.
run boggle --judge --time-limit 3 "$sample" -- sh -c \
    "(sleep 0.05 & echo \$! >'$tmp/pid')
    while kill -0 \$(cat '$tmp/pid') 2>/dev/null; do sleep 0.01; done; boggle"
check 'an orphan that ends is gone at once' reports 0 Accepted

rm -f "$tmp/pid"
"$wrapper" job boggle --judge -- sh -c "$apart sleep 60; exit" &
await test -s "$tmp/pid"
kill -s TSTP $!
check 'Ctrl-Z reaches behind a wrapper' await has_state T
kill -s CONT $!
check 'resuming the judge reaches behind a wrapper' await has_state S
kill -s KILL $!
wait $! 2>/dev/null
check 'killing the judge reaches behind a wrapper' is_gone
end_only

# soon ARG...: runs boggle, but kills it if it has not reported within the time that await gives.
soon() {
    : >"$tmp/soon"
    boggle "$@" >"$tmp/soon" &
    await test -s "$tmp/soon" || kill -s KILL $!
    wait $! && cat "$tmp/soon"
}

only_on_linux
run soon --judge "$tmp/minimal" -- "$wrapper" traced-child boggle
check 'a child that another child traces does not hang the judge' reports 0 Accepted
run soon --judge --time-limit 0.1 "$tmp/minimal" -- "$wrapper" traced sleep 60
check 'a command that its own child traces is stopped at the limit' \
    grep -q '^Time limit exceeded' "$tmp/soon"
end_only

only_with 'leave to open 2,000 files' within -n 2000 true
run within -n 2000 "$wrapper" many-files boggle --judge "$tmp/two" -- boggle
check 'a judge that inherits 1,030 open files works' reports 0 'Accepted: all 2 files'
end_only

# Ctrl-Z comes again and again, and so also while a long input is on its way to the solution.
{ echo 1 TNXO AAEI IOSR BFRH 100000 && yes ZZZZZZZZZZZZZZZZ | head -n 100000; } |
    boggle --extract 1 >"$tmp/long"
for n in $(seq 20); do ln "$tmp/long" "$tmp/two/long$n.in"; done
: >"$tmp/out"
# At exit, ASan's leak check stops the judge with SIGSTOP. A SIGCONT from the loops below can cancel
# that signal, and the check would then wait for ever.
ASAN_OPTIONS=detect_leaks=0 "$wrapper" job boggle --judge "$tmp/two" -- boggle >"$tmp/out" &
for _ in $(seq 500); do
    [ ! -s "$tmp/out" ] || break
    kill -s TSTP $! && sleep 0.001
    kill -s CONT $! && sleep 0.001
done 2>/dev/null
resume() { ! kill -s CONT "$1" 2>/dev/null || stdout_has 'No inputs were generated'; }
await resume $! || kill -s KILL $!
wait $!
status=$?
check 'Ctrl-Z at any moment changes no verdict' reports 0 'Accepted: all 22 files'

run "$wrapper" typed boggle --judge "$sample" -- sh -c '(: </dev/tty) 2>/dev/null || boggle'
check 'a run has no terminal, though the judge has one' reports 0 Accepted
run "$wrapper" typed sh -c ': </dev/tty && echo opened'
check 'without the judge, /dev/tty opens' answers 'opened|'

# The answers to these games are over 200 KB, which no pipe takes at once.
{ echo 7000 && yes 'TNXO AAEI IOSR BFRH 1 RISE' | head -n 7000; } >"$tmp/many"
mkdir "$tmp/copies"
for n in 1 2 3 4 5; do ln "$tmp/many" "$tmp/copies/$n.in"; done
run boggle --judge "$tmp/copies" -- sh -c "boggle | '$wrapper' write-once true"
check 'one long write that does not block, and then an exit, is accepted every time' \
    reports 0 'Accepted: all 5 files'

# Each dd writes one byte far into a file, which takes no room.
write_at() { echo "dd if=/dev/zero of='$tmp/sparse' bs=1 count=1 seek=$1 2>/dev/null"; }
run boggle --judge "$sample" -- sh -c "$(write_at 500000000) && boggle"
check 'a run may make a file of 500 MB' reports 0 Accepted
run boggle --judge "$sample" -- sh -c "$(write_at 2000000000) || boggle"
check 'a run may not make a file of 2 GB' reports 0 Accepted

# shellcheck disable=SC2016 # the solution expands it
run boggle --judge "$tmp/two" -- sh -c 'kill -s KILL $PPID'
check 'a solution that kills its monitor ends the judging' fails 2 'lost the process'

mkdir "$tmp/scratch"
run env TMPDIR="$tmp/scratch" boggle --judge "$sample" -- boggle
check 'a run with TMPDIR set is accepted' reports 0 Accepted
check 'a run leaves TMPDIR empty' rmdir "$tmp/scratch"
run env TMPDIR="$tmp/no/such/folder" boggle --judge -- true
check 'a TMPDIR that does not exist is a clean failure' fails 2 'cannot write a file in'
finish
