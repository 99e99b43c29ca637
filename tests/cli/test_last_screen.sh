#!/bin/sh
# The last screen of a report quotes the solution's own error, or else the two lines that differ.
. tests/cli/lib.sh

problem=uva11125
least $problem >"$tmp/least"

# ends_with TEXT: the lines after the repeated verdict start with the text, in which | is a line end.
ends_with() {
    awk 'NR == 1 { verdict = $0; next } inside; $0 == verdict { inside = 1 }' "$tmp/out" >"$tmp/end"
    case $(tr '\n' '|' <"$tmp/end") in "$1"*) ;; *) false ;; esac
}

# Each row is an exit status, and what a language writes before that. Its own error is marked by =.
# The 30 lines in front make the report longer than a screen.
while read -r code errors <&3; do
    { seq 30 && lines "$errors|" | sed 's/^=//'; } >"$tmp/errors"
    own=$(lines "$errors|" | sed -n 's/^=//p')
    judge_sh "cat '$tmp/errors' >&2; exit $code" "$tmp/least"
    check "the report quotes $own" ends_with "Standard error:|  $own|"
    check "the report with $own fits the screen" reports 1 '[A-Z]'
    check "the report with $own lists no causes of missing output" stdout_lacks 'usual causes'
done 3<<'EOF'
1 Traceback (most recent call last):|  File "error.py", line 2|    raise ValueError("no")|=ValueError: no
1 File "a.py", line 1|    def f(:|=SyntaxError: invalid syntax
0 Exception in thread Thread-1 (main):|Traceback (most recent call last):|=IndexError: tuple index out of range
0 Exception in thread Thread-1 (main):|=MemoryError
2 =python3: can't open file 'nope.py': [Errno 2] No such file or directory|
1 =Exception in thread "main" java.util.NoSuchElementException|    at Main.readOrError(Main.java:9)
1 Exception in thread "main" java.lang.ExceptionInInitializerError|=Caused by: java.lang.ArithmeticException: / by zero
1 =Main.java:3: error: ';' expected|1 error|error: compilation failed
1 node:internal/errors:496|=TypeError [ERR_INVALID_ARG_TYPE]: no string|    at f (a.js:1:1)||Node.js v20.20.2
101 =thread 'main' panicked at src/main.rs:9:14:|attempt to subtract with overflow
134 terminate called after throwing an instance of 'std::out_of_range'|=  what():  vector::_M_range_check||
1 a.c:4:9: runtime error: index 4|7==ERROR: AddressSanitizer|=SUMMARY: AddressSanitizer: overflow a.c:4 in dfs
EOF

{ echo '==7==ERROR: AddressSanitizer' && echo 'SUMMARY: a.c:4' && echo 'Shadow bytes around the buggy address:' && seq 40; } >"$tmp/errors"
judge_sh "cat; cat '$tmp/errors' >&2; exit 1" "$tmp/least"
check "a sanitizer's shadow bytes are left out, and counted" shows 'Standard error' '  ==7==ERROR: AddressSanitizer|  SUMMARY: a.c:4|  (41 lines left out)'

judge_sh 'seq 30 >&2' "$tmp/least"
check 'a debugging line before status 0 is no error' ends_with '  Expected: 1|  Given:    (nothing)|'
for cause in 'in place of standard input or output' 'never flushed' 'ends before it prints'; do
    check "the causes of no output include: $cause" stdout_has "$cause"
done
judge_sh "printf '\\357\\273\\277'; marbles" "$tmp/least"
check 'a byte order mark is among the causes' reports 1 'Wrong answer' '- a byte order mark'
judge_sh "printf 'How many? '; marbles" "$tmp/least"
check 'a byte order mark is no cause where there is none' stdout_lacks 'byte order mark'
judge_sh "$endless_output" "$tmp/least"
check 'too much output may come from a count that was never read' reports 1 'Wrong answer' 'a count that was never read'

printf '8 ICPC 4\n14 PROGRAMM 4\n2 GCPC 2\n' >"$tmp/answers"
run boggle --format gcpc2013 --check "$tmp/answers" samples/gcpc2013/statement.in
check 'a wrong longest word ends with the two lines' ends_with '  Expected: 8 CONTEST 4|  Given:    8 ICPC 4|'
check 'a longest word with no rival is not called a tie' stdout_lacks 'a tie'

printf '%319s812\n' '' >"$tmp/answers"
run marbles --check "$tmp/answers" "$tmp/least"
check 'a long line is shown where it goes wrong' grep -qx '> \.\.\. \{50\}812' "$tmp/out"
check 'the caret is under the wrong byte of a long line' grep -qx ' \{55\}^' "$tmp/out"

given '1 2 3 3' marbles --explain
check 'an answer of 0 speaks only of the rows that obey the other rules' quietly stdout_has 'In each row that obeys the other rules'
finish
