#!/bin/sh
# The last screen of a report has the end of standard error, the two lines that differ,
# and the help.
. tests/cli/lib.sh

problem=uva11125
minimal_input $problem >"$tmp/minimal"

# ends_with TEXT: the lines after the repeated verdict start with the text, in which |
# is a line end.
ends_with() {
    awk 'NR == 1 { verdict = $0; next } inside; $0 == verdict { inside = 1 }' "$tmp/out" >"$tmp/end"
    case $(tr '\n' '|' <"$tmp/end") in "$1"*) ;; *) false ;; esac
}

last_screen_has() { without_paths | fold -w 80 | tail -n 23 | tr -d '\n' | grep -qF -- "$1"; }

# dies_with TEXT [STATUS]: judges a solution that writes the text to standard error, and then exits.
dies_with() {
    lines "$1" >"$tmp/errors"
    judge_sh "cat '$tmp/errors' >&2; exit ${2-1}" "$tmp/minimal"
}

# keeps_on_screen CAUSE PLACE: standard input is what some language writes as it dies, here after
# 30 lines of debugging.
keeps_on_screen() {
    dies_with "$(copies 30 'checking TERROR, errors so far: 0|')$(tr '\n' '|')"
    check "the last screen has the cause, $1" last_screen_has "$1"
    check "the last screen has the place, $2" last_screen_has "$2"
    check "the report with $1 fits the screen" rejects_and_fits 'Runtime error'
    check "the report with $1 lists no causes of missing output" stdout_lacks 'usual causes'
}

keeps_on_screen IndexError 'line 6' <<EOF
Traceback:
  File "a.py", line 4
    return memo[k]
KeyError: 5

During handling:

Traceback:
  File "a.py", line 6
    memo[k] = row[k]
IndexError: out of range
EOF
keeps_on_screen Assertion a.c:7 <<EOF
a: a.c:7: main: Assertion failed.
EOF
keeps_on_screen ABRT 'main a.c:7' <<EOF
==7==ERROR: AddressSanitizer: ABRT
$(copies 5 '    #0 in libc|')    #5 in main a.c:7
$(copies 3 '    #6 in start|')AddressSanitizer can not say more.
SUMMARY: ABRT pthread_kill.c:44
==7==ABORTING
EOF
keeps_on_screen NoSuchElement Main.java:5 <<EOF
Exception in thread "main" java.util.NoSuchElementException
$(copies 40 '\tat java.util.Scanner|')\tat Main.main(Main.java:5)
EOF
keeps_on_screen TypeError a.js:4 <<EOF
TypeError: no length
    at walk (a.js:4:29)
$(copies 9 '    at walk (a.js:5:12)|')Node.js v20
EOF
keeps_on_screen 'out of bounds' a.rs:3 <<EOF
thread 'main' panicked at a.rs:3:16:
index out of bounds
stack backtrace:
$(copies 44 '   3: walk|')note: Some details are omitted.
EOF
keeps_on_screen overrun a.c:9 <<EOF
$(copies 999 'x ')a.c:9: overrun
EOF

# A run of indented lines is folded once that saves a row.
while IFS=: read -r count kept <&3; do
    dies_with "before|$(seq "$count" | sed 's/^/ /' | tr '\n' '|')after|"
    check "of $count indented lines, the report keeps $kept" \
        shows 'Standard error' "  before|$kept|  after"
done 3<<'EOF'
7:   1|   2|   3|   4|   5|   6|   7
8:   1|   2|   3|   4|   5|   6|   7|   8
9:   1|   2|   3|  (2 lines left out)|   6|   7|   8|   9
10:   1|   2|   3|  (3 lines left out)|   7|   8|   9|   10
50:   1|   2|   3|  (43 lines left out)|   47|   48|   49|   50
EOF
dies_with "$(seq 100 | tr '\n' '|')"
check 'a long standard error keeps its last 40 lines' \
    shows 'Standard error' "  (60 lines left out)$(seq 61 100 | sed 's/^/|  /' | tr -d '\n')"
judge_sh "{ echo first; yes ' deeper' | head -n 300000; echo last; } >&2; exit 1" "$tmp/minimal"
check 'the lines left out of megabytes of standard error are all counted' \
    stdout_has '(299993 lines left out)'

shadow='Shadow bytes around the buggy address:|  0x10: 00|=>0x20:[f9]|  0x30: 00|'
legend="Shadow byte legend:|$(copies 18 '  Freed: fd|')"
dies_with "SUMMARY: a.c:4|$shadow$legend==7==ABORTING|"
check "a sanitizer's shadow bytes are left out, and counted" \
    shows 'Standard error' '  SUMMARY: a.c:4|  (23 lines left out)|  ==7==ABORTING'

judge_sh "seq 30 >&2; echo 7" "$tmp/minimal"
check 'standard error is the last part of the evidence' \
    test "$(grep -E '^[A-Z].*:$' "$tmp/out" | head -n 5 | tr '\n' '|')" = \
    'Smallest input:|Expected output:|Your output:|The right answer to query 1:|Standard error:|'
printf '1\n2 4 4\n' >"$tmp/query"
judge_sh "grep -q '4 4' && seq 30 | sed 's/^/error: /' >&2; echo 7" "$tmp/query"
check "another input's standard error is said to be that" \
    stdout_has 'Standard error, from another run:'
check "another input's error does not take the place of the two lines" \
    ends_with '  Expected: 1|  Given:    7|'

judge_sh "mkdir '$tmp/ran' 2>/dev/null && seq 100 >&2 || echo 'error: later' >&2; marbles"
check 'Accepted shows the start of the first standard error' \
    shows 'Standard error, from the first run that wrote any' \
    "$(seq 40 | sed 's/^/  /' | tr '\n' '|')  (60 lines left out)"

judge_sh 'seq 40 >&2; marbles' "$tmp/minimal"
check 'Accepted is said again after a long standard error' \
    test "$(tail -n 1 "$tmp/out")" = "$(head -n 1 "$tmp/out")"
judge_sh 'seq 40 >&2; marbles' "$tmp/minimal" "$tmp/minimal"
check 'Accepted is said again after a long standard error in a set' \
    test "$(tail -n 1 "$tmp/out")" = 'Accepted: all 2 files passed.'
judge_sh 'seq 3 >&2; marbles' "$tmp/minimal"
check 'Accepted is said once if the report fits' test "$(grep -c '^Accepted' "$tmp/out")" -eq 1

# The causes of no output. Python and Java exit with 0 after an exception in a second thread.
dies_with "$(seq 30 | tr '\n' '|')" 0
check 'no output, with status 0, ends with the two lines' \
    ends_with '  Expected: 1|  Given:    (nothing)|'
check 'no output gets no causes if the run wrote to standard error' stdout_lacks 'usual causes'
dies_with '' 0
for cause in 'in place of standard input or output' 'never flushed' 'ends before it prints'; do
    check "the causes of no output include: $cause" stdout_has "$cause"
done
judge_sh 'kill -SEGV $$' "$tmp/minimal"
check 'a signal before any output gets the causes for a signal' \
    causes_are 'a bad pointer or index*scanf*|a file opened in place of standard input, as by*|'

# Each of these fails only on a list of over 60 words.
problem=gcpc2013
{
    echo 64
    for first in A B C D E F G H; do
        for second in A B C D E F G H; do echo "$first$second"; done
    done
    lines '|2|ABCD|EFGH|ABCD|EFGH||ABCD|EFGH|ABCD|EFGH|'
} >"$tmp/long"
for failure in 'kill -SEGV $$' 'echo 0 A 0'; do
    judge_sh "cat >'$tmp/copy'; [ \$(sed 1q '$tmp/copy') -le 60 ] || { $failure; exit; }
        boggle --format gcpc2013 '$tmp/copy'" "$tmp/long"
    check "$failure on a long input: the last screen has its size" \
        last_screen_has 'on an input of 61 words and 2 boards'
    check "$failure on a long input: a small array is a usual cause" \
        causes_are 'an array that is too small|a number that overflows|'
done

# wrong_only_on FILE: judges a solution that is right on any other input.
wrong_only_on() {
    judge_sh "cat >'$tmp/copy'; ! cmp -s '$tmp/copy' '$1' || printf 7
        boggle --format gcpc2013 '$tmp/copy'" "$1"
}

wrong_only_on "$tmp/long"
check 'a long input keeps an explanation of 10 lines' \
    rejects_and_fits 'Wrong answer' 'The right answer'
# With other rows, the first board has more of the words.
sed '70s/.*/HDAE/; 71s/.*/BGCF/' "$tmp/long" >"$tmp/more-words"
wrong_only_on "$tmp/more-words"
check 'a wrong answer on a long input is reported' \
    rejects_and_fits 'Wrong answer' '64 words and 2 boards'
check 'a long input gets no longer explanation' stdout_lacks 'The right answer'

# The solution is wrong at once on its first run, and slow on every later one.
problem=uva11125
"$BUILD/solutions/wrapper" job marbles --judge -- sh -c \
    "mkdir '$tmp/first' || { : >'$tmp/shrinking'; sleep 9; }; echo 7" >"$tmp/out" 2>"$tmp/err" &
await test -e "$tmp/shrinking"
kill -s INT $!
wait $!
check 'Ctrl-C during the shrinking leaves the verdict' stderr_has 'Wrong answer'

judge_sh "printf '\\357\\273\\277'; marbles" "$tmp/minimal"
check 'a byte order mark is among the causes' rejects_and_fits 'Wrong answer' '- a byte order mark'
judge_sh "printf 'How many? '; marbles" "$tmp/minimal"
check 'a byte order mark is no cause where there is none' stdout_lacks 'byte order mark'
judge_sh "$endless_output" "$tmp/minimal"
check 'too much output may come from a count that was never read' \
    rejects_and_fits 'Wrong answer' 'a count that was never read'

printf '8 ICPC 4\n14 PROGRAMM 4\n2 GCPC 2\n' >"$tmp/answers"
run boggle --format gcpc2013 --check "$tmp/answers" samples/gcpc2013/statement.in
check 'a wrong longest word ends with the two lines' \
    ends_with '  Expected: 8 CONTEST 4|  Given:    8 ICPC 4|'
check 'a longest word with no rival is not called a tie' stdout_lacks 'a tie'

printf '%319s812\n' '' >"$tmp/answers"
run marbles --check "$tmp/answers" "$tmp/minimal"
check 'a long line is shown where it goes wrong' grep -qx '> \.\.\. \{50\}812' "$tmp/out"
check 'the caret is under the wrong byte of a long line' grep -qx ' \{55\}^' "$tmp/out"

given '1 2 3 3' marbles --explain
check 'an answer of 0 speaks only of the rows that obey the other rules' \
    quietly stdout_has 'In each row that obeys the other rules'
finish
