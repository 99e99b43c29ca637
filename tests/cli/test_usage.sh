#!/bin/sh
# The command line, and trouble with files.
. tests/cli/lib.sh

sample=samples/algospot/statement

run boggle "$sample.in" --format=algospot
check 'flags may come in any order, and as --flag=value' answers_as "$sample.out"
run boggle --format algospot - <"$sample.in"
check '- is standard input' answers_as "$sample.out"
run boggle --format algospot -- "$sample.in"
check '-- ends the flags' answers_as "$sample.out"

for program in boggle marbles; do
    for flag in -h --help; do
        run "$program" "$flag"
        check "$program $flag prints examples" quietly stdout_has 'Examples:'
    done
    check "$program --help is 80 columns" awk 'length > 80 { exit 1 }' "$tmp/out"
    run "$program" --version
    check "$program --version prints the version" \
        quietly grep -qx "$program [0-9]*\.[0-9]*\.[0-9]*" "$tmp/out"
done

while IFS=: read -r message command <&3; do
    # shellcheck disable=SC2086 # the command is to be split into words
    run $command </dev/null
    check "$command is refused with $message" fails 2 "$message"
done 3<<'EOF'
unknown flag --form:boggle --form algospot
unknown flag -x:marbles -x
unknown flag --format:marbles --format algospot
--format takes uva11283:boggle --format kattis
--format needs a value:boggle --format
--check needs a value:boggle --check --explain
--explain takes no value:boggle --explain=yes
--seed is given twice:boggle --generate --seed 1 --seed 2
one FILE at most:boggle a b
--validate does not go with --explain:boggle --explain --validate
--seed does not go with a plain run:boggle --seed 1
--cases does not go with --judge:boggle --judge --cases 3 -- true
--limit does not go with a plain run:marbles --limit 3
--limit takes a whole number of arrangements:marbles --explain --limit -1
--seed takes a whole number:boggle --generate --seed 18446744073709551616
--cases takes a whole number of cases:boggle --generate --cases many
--extract takes the number of a case from 1:boggle --extract 0
--kind takes random, edge or worst:boggle --generate --kind hard
--time-limit takes seconds:boggle --judge --time-limit 0 -- true
--time-limit takes seconds:boggle --judge --time-limit 86401 -- true
--memory-limit takes a whole number of MiB from 1:boggle --judge --memory-limit 512MB -- true
--ignore-space does not go with a plain run:marbles --ignore-space
--time-limit takes seconds:boggle --judge --time-limit inf -- true
--save takes the name of a file:boggle --judge --save - -- true
--generate reads no FILE:boggle --generate file
--judge needs a command:boggle --judge ./solution
both be standard input:boggle --check -
both be standard input:boggle --dict -
--qu goes only with --dict:boggle --qu
--words does not go with --explain:boggle --dict list --words --explain
--dict does not go with --validate:boggle --dict list --validate
--format does not go with --dict:boggle --dict list --format algospot
allows --cases from 1 to 50:boggle --format algospot --generate --cases 51
allows --cases from 2 to 29:boggle --format gcpc2013 --generate --cases 1
allows --cases from 1 to 2999:marbles --generate --cases 0
cannot read no-such-file:boggle no-such-file
cannot read no-such-file:boggle --check no-such-file
cannot read no-such-file:boggle --dict no-such-file
cannot read samples:marbles samples
EOF

run sh -c 'marbles samples/uva11125/statement.in >&-'
check 'a failed write is trouble' fails 2 'cannot write standard output'
run sh -c 'echo 2 2 4 4 x | marbles >&-'
check 'a failed write is not hidden by bad input' fails 2 'cannot write standard output'
echo boat >"$tmp/list"
run sh -c "boggle --dict '$tmp/list' <&-"
check 'a closed standard input is not replaced by the next file' fails 2 'cannot read <stdin>'
run sh -c 'marbles --check samples/uva11125/statement.out <&-'
check 'a closed standard input is not replaced by the output that is checked' \
    fails 2 'cannot read <stdin>'

# The input comes late, and the output is far more than a pipe holds before it is read.
{ sleep 0.2 && echo 200000 && yes '2 4 4' | head -n 200000; } |
    "$BUILD/solutions/wrapper" non-blocking marbles | { sleep 0.6 && grep -cx 8; } >"$tmp/out"
check 'non-blocking input and output lose nothing' stdout_is '200000|'

odd=$(printf 'a\033[2Jb')
echo x >"$tmp/$odd"
is_escaped() { stderr_has 'a\x1b[2Jb' && stderr_lacks "$odd"; }
for arguments in "$odd" "$tmp/$odd" "--$odd" "--format=$odd" "--judge -- ./$odd" "--check $odd"; do
    # shellcheck disable=SC2086 # the arguments are to be split into words
    run boggle $arguments
    check "control bytes are escaped in $(printf %s "$arguments" | tr '\033' '?')" is_escaped
done
run env TMPDIR="$odd" boggle --judge -- true
check 'control bytes in TMPDIR are escaped' is_escaped
run boggle 한글.in
check 'a name in another script stays as it is' fails 2 'cannot read 한글.in'

{
    boggle --generate --cases 2147483647
    echo $? >"$tmp/status"
} 2>"$tmp/err" | head -n 1 >"$tmp/out"
check 'a closed pipe is status 2, with no complaint' test "$(cat "$tmp/status" "$tmp/err")" = 2

# The second query is held back until the first answer has come.
mkfifo "$tmp/answers"
# shellcheck disable=SC2094 # the FIFO closes the loop on purpose
{
    printf '2\n2 4 4\n'
    read -r first && echo "$first" >"$tmp/out"
    printf '2 6 6\n'
    exec >&-
    cat >>"$tmp/out"
} <"$tmp/answers" | marbles >"$tmp/answers"
check 'each answer comes as its case ends' stdout_is '8|12|'
finish
