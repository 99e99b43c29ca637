#!/bin/sh
# A report of --judge shows the evidence whole, so that it serves even where we misread a failure.
. tests/cli/lib.sh

indented() { sed 's/^./  &/' "$1" | tr '\n' '|' | sed 's/|$//'; }

# What some languages write before they die, as the test's own solutions will.
cat >"$tmp/go" <<'EOF'
panic: runtime error: index out of range [4] with length 4

goroutine 1 [running]:
main.visit(...)
    /home/me/lib/../mine.go:17 +0x1d
EOF
cat >"$tmp/rust" <<'EOF'
thread 'main' panicked at ../src/main.rs:9:14:
attempt to subtract with overflow
EOF
cat >"$tmp/node" <<'EOF'
/usr/lib/mine.js:3
let 9x = 1;
    ^

SyntaxError: Invalid or unexpected token
EOF
cat >"$tmp/python" <<'EOF'
Traceback (most recent call last):
  File "/lib/mine.py", line 8, in <module>
    if board[r][c] == word[i]:
       ~~~~~~~~^^^
IndexError: string index out of range
EOF

for folder in $folders; do
    problem=${folder#samples/}
    reference=$(reference_command "$problem")
    sample=$folder/statement.in
    spoilt="$reference | sed '1s/\$/0/'"

    case $problem in
    algospot) mistake=answer-kept ;;
    uva11125) mistake=counts-kept ;;
    *) mistake=score-kept ;;
    esac
    judge_sh "$(flawed "$problem" $mistake)" --save "$tmp/saved"
    check "$problem: a failure that needs two cases is put down to state" \
        rejects_and_fits 'Wrong answer' 'not reset'
    check "$problem: a failure that needs two cases shows both whole" \
        shows 'Smallest input' "$(indented "$tmp/saved")"

    judge_sh "$reference | sed 's/\$/'\$\$/" "$sample"
    check "$problem: another output each time gets the causes of chance" \
        rejects_and_fits 'Wrong answer' 'the order of a set or a hash table'

    judge_sh "$reference | tail -n 1"
    check "$problem: one line for all cases is told both numbers of lines" \
        rejects_and_fits 'Wrong answer' 'has 1 line, and should have 2'
    check "$problem: one line for all cases is not put down to state" stdout_lacks 'not reset'
    judge_sh "$spoilt; echo surplus"
    check "$problem: a line after the wrong one is shown" grep -qx '  surplus' "$tmp/out"

    judge_sh "cat '$tmp/python' >&2"
    check "$problem: an exception is shown even with status 0" \
        rejects_and_fits 'Wrong answer' IndexError
    check "$problem: an exception is not put down to a known mistake" stdout_lacks 'match a solver'

    judge_sh "$reference $sample"
    check "$problem: a solution that reads a file by name is seen to print the same" \
        rejects_and_fits 'Wrong answer: it printed the same on every input'
    check "$problem: the same output on every input gets its usual causes" \
        stdout_has 'an input written into the program'
    check "$problem: the same output on every input gets its explanation" \
        stdout_has 'The right answer'
done

# No format has a say in these, so one problem of each program will do.
for problem in uva11283 uva11125; do
    reference=$(reference_command "$problem")
    sample=samples/$problem/statement.in
    minimal_input "$problem" >"$tmp/minimal"
    spoilt="$reference | sed '1s/\$/0/'"

    judge_sh "echo 'a.c:3:5: runtime error: overflow' >&2; $reference"
    check "$problem: Accepted shows standard error" reports 0 Accepted 'a.c:3:5: runtime error'
    judge_sh "echo 'depth is 3' >&2; $spoilt"
    check "$problem: Wrong answer shows standard error" shows 'Standard error' '  depth is 3'
    # These echo their input, which spares the judge a search for any input that gets output.
    for language in go rust node python; do
        judge_sh "cat; cat '$tmp/$language' >&2; exit 2" "$tmp/minimal"
        check "$problem: all that $language writes before it dies is shown" \
            shows 'Standard error' "$(indented "$tmp/$language")"
    done
    # That is 90,096 lines, of which the report keeps 40.
    judge_sh "cat; { seq 90000; cat '$tmp/node'; seq 90; echo last; } >&2; exit 2" "$tmp/minimal"
    check "$problem: a long standard error keeps its end" stdout_has '  last'
    check "$problem: a long standard error counts the lines left out" \
        stdout_has '(90056 lines left out)'

    judge -- sh -c "$spoilt" sh --save "$tmp/unsaved"
    check "$problem: --save after the command gets a note" \
        stdout_has 'Note: --save went to the solution'
    judge -- sh -c "$reference" sh --time-limit=9
    check "$problem: --time-limit after the command gets a note" \
        reports 0 Accepted 'Note: --time-limit went to the solution'

    # It is wrong, and hangs on any input that it has seen before.
    rm -rf "$tmp/seen" && mkdir "$tmp/seen"
    judge_sh "mkdir \"$tmp/seen/\$(cksum)\" 2>/dev/null || sleep 9; echo 7" --time-limit 0.3 \
        "$sample"
    check "$problem: a wrong answer stands though its second run times out" \
        rejects_and_fits 'Wrong answer'
    check "$problem: a second run that times out is not called unrepeatable" \
        stdout_lacks 'not repeatable'
done

problem=uva11125
judge_sh "$(flawed $problem count-unread)"
check 'a count of queries that is read as a query is told the numbers of lines' \
    rejects_and_fits 'Wrong answer' 'and should have 1.'
check 'a count of queries that is read as a query is put down to no known mistake' \
    stdout_lacks 'match a solver'

given '2|3 7 0 2|3 0 1 2|' marbles --judge --seed 1 - -- "$BUILD/solutions/marbles" key-in-base-7
check 'a memo key in base 7 gets its cause' \
    rejects_and_fits 'Wrong answer: each of these' 'a memo key that two states share'
problem=gcpc2013
judge_sh "$(flawed $problem board-read-once)"
check 'a board that is read only once gets its cause' \
    rejects_and_fits 'Wrong answer' 'an item that is read only once'
judge_sh "$(flawed $problem tie-break)"
check 'a tie is explained' rejects_and_fits 'Wrong answer' 'the first in the alphabet'
given '7|' boggle --format gcpc2013 --check - samples/gcpc2013/statement.in
check 'the explanation of a gcpc2013 board gives the totals' \
    stdout_has 'In all: 8 points, from 4 words. The longest is CONTEST'

run boggle --judge -- "$BUILD/plain/algospot"
check 'a solution to another problem is told of --format' \
    stdout_has 'The problem is UVa 11283, Playing Boggle; --format chooses another.'
run boggle --judge --seed 1 -- "$BUILD/solutions/boggle" uva11283 wraps
check 'a solution that has passed some run is not told of --format' stdout_lacks '--format'
check 'the problem is named in the line after the advice' \
    contains "$(sed -n '/^A step off/{n;p;}' "$tmp/out")" 'The problem is'
run boggle --format algospot --judge samples/algospot -- boggle --format algospot
check 'a flag that is on both sides of the -- gets no note' stdout_lacks 'went to the solution'
run boggle --format algospot --judge samples/algospot -- \
    sh -c 'boggle --format algospot' --format --seed
check 'a flag that is only after the -- gets its note, behind one that is on both sides' \
    stdout_has 'Note: --seed went'
for command in boggle false; do
    run boggle --judge --kind worst samples/uva11283/statement.in -- "$command"
    check "--kind with a FILE is said to have no effect on $command" \
        stdout_has 'Note: --kind has no effect'
done
run boggle --judge samples/uva11283/statement.in -- boggle
check 'a FILE without --kind gets no note on it' stdout_lacks '--kind'
problem=uva11283
judge_sh 'echo 7'
check 'the problem is always named' stdout_has 'The problem is UVa 11283, Playing Boggle.'
check '--format is not offered once it is given' stdout_lacks 'chooses another'

cd "$tmp" || exit 2

# The advised flags, on a solution that leaks on every input and crashes on a word with a Q.
cat >leaky.c <<'EOF'
#include <stdio.h>
#include <stdlib.h>
int main(void)
{
    int *volatile kept = malloc(4), c;
    kept = NULL;
    while ((c = getchar()) != EOF)
        if (c == 'Q')
            return *kept;
    rewind(stdin);
    fflush(stdin);
    return system("boggle") != 0;
}
EOF
problem=uva11283
cc -o leaky leaky.c
judge -- ./leaky
flags=$(sed -n '/compiled with:$/{n;p;}' out)
check 'a crash is sent to the sanitizers' test -n "$flags"
check 'the advised flags optimize, so that GCC warns of a variable that is never set' \
    contains "$flags" -O1
has_sanitizers() {
    echo 'int main(void) {}' | cc -fsanitize=address,undefined -x c -o probe - && ./probe
}
only_with "cc's sanitizers" has_sanitizers
# shellcheck disable=SC2086 # the flags are to be split into words
run cc $flags -o leaky leaky.c
# It leaves little to shrink, since each of the sanitizers' reports is slow.
printf '1\n\nQXXX\nXXXX\nXXXX\nXXXX\n1\nAAA\n' >q.in
judge q.in -- ./leaky
check 'the advised flags name the place of a crash' rejects_and_fits 'Runtime error' 'leaky.c:9'
check 'the advised flags report no leak' stdout_lacks 'memory leaks'
end_only

# This solution notes its arguments. It also echoes a line of its input, which spares the judge a
# search for any input that gets output.
cat >notes-arguments <<'EOF'
#!/bin/sh
printf '<%s>' "$0" "$@" >arguments
read -r count
echo "$count"
exit 1
EOF

# The report's last line is pasted into a shell, and the arguments must come back the same. Only an
# argument gets a byte that is not UTF-8, since macOS allows none in a file's name.
# shellcheck disable=SC2016 # nothing in these is to be expanded
for name in 'a b' "it's" "\$(touch ran)" '`touch ran`;touch ran' '=a=b' '~*?#!{a,b}' \
    "$(printf 'new\nline\033[2J')"; do
    cp notes-arguments "$name" && chmod +x "$name"
    rm -f failure.in
    run marbles --judge -- "./$name" "$name" '' "$(printf '\377')" "$name

"
    mv arguments before && tail -n 1 out >pasted
    for shell in sh bash zsh; do
        only_with "$shell" command -v "$shell"
        rm -f arguments
        run "$shell" pasted
        check "a command with $name, pasted into $shell, repeats the failure" \
            rejects_and_fits 'Runtime error' 'saved in failure.in'
        check "a command with $name, pasted into $shell, has the same arguments" \
            cmp -s before arguments
        check "a command with $name, pasted into $shell, runs nothing else" test ! -e ran
        end_only
    done
done
finish
