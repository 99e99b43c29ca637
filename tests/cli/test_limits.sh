#!/bin/sh
# Huge and hostile inputs fit a small address space and stack, and running out of memory, files or
# processes is a clean failure.
#
# The sanitizers and gcov need room, files and threads of their own. So beside a build with those,
# BARE_BUILD must name one without, for these tests to run on.
BUILD=${BARE_BUILD:-${BUILD:-build}}
. tests/cli/lib.sh

wrapper=$BUILD/solutions/wrapper
is_bare() { ! nm "$BUILD/marbles" | grep -qE '__asan_init|__gcov_init'; }
only_with 'a BARE_BUILD, or a system with ulimit -v' eval 'is_bare && within -v 16384 sh -c :'

# fed SCRIPT KIBIBYTES COMMAND [ARG...]: runs the command on what the shell script prints.
fed() { run feed "$@"; }
feed() {
    script=$1
    shift
    sh -c "$script" 2>/dev/null | within -v "$@"
}

endless_word="tr '\\0' A </dev/zero"
board='TNXO AAEI IOSR BFRH'

fed "$endless_word" 16384 boggle
check 'an endless first token is refused' fails 3 ':1:1: expected the number of games'
fed "echo 1 $board 1; $endless_word" 16384 boggle
check 'an endless word is refused' fails 3 ':2:1: game 1: expected a word of 1 to 255 letters'
fed 'cat /dev/zero' 16384 marbles
check 'binary data is refused' fails 3 'found "\x00\x00'
fed "echo 2147483647 $board 5000000 RISE" 16384 boggle
check 'counts that claim too much allocate nothing' fails 3 'found the end of the input'
fed "echo 1000000; yes '$board 1 RISE' | head -n 1000000" 16384 boggle
check 'a million games fit 16 MiB' quietly stdout_has 'Score for Boggle game #1000000: 1'
fed "echo 2 $board 1 RISE $board 5000000; yes TAXES" 16384 boggle
check 'running out of memory keeps the answers so far' \
    fails 2 'out of memory' 'Score for Boggle game #1: 1|'

# The trie of these 600,000 words would take 90 MiB.
awk 'BEGIN { for (i = 100000; i < 700000; i++) print i "0123456789" }' | tr 0-9 A-J >"$tmp/list"
for side in 8 9 64; do
    fed "echo $side $side; yes $(printf "%0${side}d" 0 | tr 0 A) | head -n $side" 65536 boggle \
        --dict "$tmp/list"
    check "one board of side $side with a long list builds no trie" \
        quietly stdout_has "$(printf '0\t0\tAAAA')"
done

only_with 'a BARE_BUILD' is_bare

# small_stack ARG...: runs the program for $problem, with the stack that a thread might have.
small_stack() {
    # shellcheck disable=SC2046 # the command is to be split into words
    run within -s 256 $(reference_command "$problem") "$@"
}

for folder in $folders; do
    problem=${folder#samples/}
    small_stack --judge --kind random -- sh -c "$(reference_command "$problem")"
    check "$problem: Accepted is reported on a small stack" reports 0 Accepted
    small_stack --judge "$folder" -- echo 7
    check "$problem: a wrong answer is reported on a small stack" rejects_and_fits 'Wrong answer'
    small_stack --judge --time-limit 0.02 "$folder/statement.in" -- sleep 9
    check "$problem: a time-out is reported on a small stack" rejects_and_fits 'Time limit'
    small_stack --check /dev/null "$folder/statement.in"
    check "$problem: --check reports on a small stack" rejects_and_fits 'Wrong answer'
done

for files in 4 5; do
    run "$wrapper" close-other-files sh -c "ulimit -n $files && exec marbles --judge -- marbles"
    check "a limit of $files open files is a clean failure" \
        fails 2 '; raise the limit with ulimit -n'
done
run within -f 1 marbles --judge -- marbles
check 'no room for the input is a clean failure' fails 2 '; raise the limit with ulimit -f'

# A block is 512 or 1,024 bytes. Either way, 160 blocks hold this input and not its answers.
{ echo 16000 && yes '1 0' | head -n 16000; } >"$tmp/zeros"
for trap in '' "trap '' XFSZ;"; do
    run within -f 160 marbles --judge --ignore-space "$tmp/zeros" -- \
        sh -c "$trap marbles | sed 's/^/          /'; true"
    check "no room for the output is a clean failure, and no verdict${trap:+, after $trap}" \
        fails 2 '; raise the limit with ulimit -f'
done

# In this set the first input does not fit, and nor do the answers to the second.
mkdir "$tmp/set"
{ echo 99000 && yes '1 0' | head -n 99000; } >"$tmp/set/1.in"
cp "$tmp/zeros" "$tmp/set/2.in"
minimal_input uva11125 >"$tmp/set/3.in"
run within -f 160 marbles --judge --ignore-space "$tmp/set" -- \
    sh -c "marbles | sed 's/^/          /'"
check 'after files that do not fit, the rest of a set is still tried' \
    reports 2 'Not tested: 1 file passed, and 2 more could not be tested.'
check 'a file of a set that does not fit is named' stderr_has 'set/2.in'

# The judge runs out of processes at each step in turn, if the test has a user to itself. That user
# must be able to run what is in this folder.
cp "$BUILD/marbles" "$wrapper" "$tmp" && chmod 755 "$tmp" "$tmp/marbles" "$tmp/wrapper"
can_limit_processes() { PROCESSES=1 "$wrapper" few-processes "$tmp/wrapper" job true; }
only_with 'a BARE_BUILD, or a TMPDIR that any user can reach' eval 'is_bare && can_limit_processes'
for processes in 1 2 3; do
    run env PROCESSES=$processes TMPDIR=/tmp "$wrapper" few-processes "$tmp/marbles" --judge -- true
    check "a limit of $processes processes is a clean failure" \
        fails 2 'no more processes are allowed'
done
finish
