#!/bin/sh
# The manuals cover every flag, the examples in the READMEs print what they show, and
# the recipes work.
. tests/cli/lib.sh

for program in boggle marbles; do
    run "$program" --help
    check "$program --help has flags" stdout_has --judge
    # shellcheck disable=SC2013 # each flag is one word
    for flag in $(grep -o -- '--[a-z][a-z-]*' "$tmp/out" | sort -u); do
        check "$program.1 has $flag" grep -qE "Fl ${flag#-}( |\$)" "$BUILD/$program.1"
    done
done

# groff 1.23 makes - ' and ^ typographic, and the first three lines have older ones do so too.
typeset_manual() {
    printf '.char %s\n' '- \[hy]' "' \\[cq]" '^ \[u02C6]' | cat - "$1" |
        groff -mdoc -Tutf8 -P-cbou -rLL=200n
}

# commands_in MANUAL: prints each line of its commands, as it is to be typed.
commands_in() {
    sed -n 's/^\.Dl //p; /^\.Bd -literal/,/^\.Ed/{/^[^.]/p;}' "$1" | sed 's/\\e/\\/g'
}

only_with groff command -v groff
for program in boggle marbles; do
    run typeset_manual "$BUILD/$program.1"
    commands_in "$BUILD/$program.1" | sort -u >"$tmp/commands"
    check "$program.1 has commands" test -s "$tmp/commands"
    while read -r line; do
        check "$program.1: this line is typeset so that it can be pasted: $line" stdout_has "$line"
    done <"$tmp/commands"
    check "$program.1: a flag can be pasted" stdout_has --ignore-space
done
run typeset_manual "$BUILD/boggle.1"
check 'the typeset JSON keeps its quotes' stdout_has '{"easy": [...], "hard": [...]}'
end_only

# In a console block, a line that starts with $ is a command, and the lines after it are its output.
awk -v tmp="$tmp" '
    /^```/ { inside = $0 == "```console"; next }
    inside && /^\$ / {
        close(name); close(name ".out")
        name = tmp "/example-" ++count
        print substr($0, 3) >name
        printf "" >(name ".out")
        next
    }
    inside { print >(name ".out") }' README.md samples/*/README.md

mkdir "$tmp/project"
ln -s "$BUILD" "$tmp/project/build"
ln -s "$PWD/samples" "$tmp/project/samples"
for shown in "$tmp"/example-*.out; do
    run sh -c "cd '$tmp/project' && exec sh '${shown%.out}' 2>&1"
    check "$(cat "${shown%.out}") prints what its page shows" cmp -s "$shown" "$tmp/out"
done

for page in README.md src/README.md tests/README.md samples/*/README.md; do
    # shellcheck disable=SC2013 # no link has a space
    for link in $(grep -o '](.[^)]*' "$page" | cut -c 3-); do
        check "$page links to $link, which exists" test -e "$(dirname "$page")/$link"
    done
done
for sample in samples/*/*.in; do
    check "the page beside $sample names it" has "${sample%/*}/README.md" "${sample##*/}"
done

# last_answer_is ANSWER COMMAND: the command's output on the row's input ends with that answer.
last_answer_is() { sh -c "$2" <"$tmp/row.in" | tail -n 1 | grep -qE "(^| )$1\$"; }

# Each page's table of mistakes has a row for each of these, in this order. Where a row has two ways
# to make its mistake, joined by +, its input must show both.
while read -r problem rows <&3; do
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    sed -n '/^## The usual mistakes/,$s/^| .* | `\(.*\)` | `\(.*\)` | `\(.*\)` |$/\1:\2:\3/p' \
        "samples/$problem/README.md" >"$tmp/rows"
    for row in $rows; do
        IFS=: read -r input answer wrong_answer
        echo "$input" >"$tmp/row.in"
        check "$problem: the page's right answer for $row is the plain solution's" \
            last_answer_is "$answer" "'$BUILD/plain/$problem'"
        for mistake in $(echo "$row" | tr + ' '); do
            solution=$(flawed "$problem" "$mistake")
            run solver "$problem" --judge - -- sh -c "$solution" <"$tmp/row.in"
            check "$problem: the page's command rejects $mistake" starts_with 'Wrong answer'
            check "$problem: the page's input for $mistake is legal" \
                stdout_lacks 'The file breaks the statement'
            check "$problem: the page's wrong answer for $mistake is what that gives" \
                last_answer_is "$wrong_answer" "$solution"
        done
    done <"$tmp/rows"
done 3<<'EOF'
uva11283 reuse marks-not-undone+marks-last-a-start used-up per-path negative-index score-kept
algospot no-reuse stays stale-memo+stale-memo-of-prefixes one-letter negative-index
gcpc2013 tie-break per-path marks-not-undone+marks-last-a-start longest-kept
uva11125 ends-ignored end-sizes-ignored no-marbles memo-lacks-first counts-kept+counts-kept-but-sum
EOF

check 'no page sends anyone to Baekjoon, which announced its closure' \
    test "$(grep -l acmicpc README.md samples/*/README.md "$BUILD"/*.1)" = ''

# The list has a byte order mark before its first word.
lines "\\0357\\0273\\0277boat|FRS|Sofa|boat's|rise|" >"$tmp/words"
command=$(sed -n '/grep.*dict\/words/{N;s,/usr/share/dict/words,../words,p;}' README.md)
run sh -c "cd '$tmp/project' && $command"
check "the README's command for the system's list leaves out names and abbreviations" \
    answers '2\t2\tTNXO/AAEI/IOSR/BFRH|'

recipe=$(sed -n '/^## In CI/,/^```$/p' README.md | grep boggle)
sample=$PWD/samples/uva11283/statement
cd "$tmp/project" || exit 2
run sh -c "$recipe"
check "the README's CI recipe passes as it is" \
    quietly test "$(grep -c '^Accepted:' "$tmp/out")" -eq 3

# recipe_for [MISTAKE]: the recipe, for the folder tests and the solution that makes the mistake.
recipe_for() {
    echo "$recipe" | sed \
        "s,samples/uva11283,tests,; s,build/plain/uva11283,build/solutions/boggle uva11283 ${1-},"
}

mkdir tests && cp "$sample.in" "$sample.out" tests
for mistake in reuse qu last-word; do
    run sh -c "$(recipe_for "$mistake")"
    check "the CI recipe fails $mistake, with only the sample in the folder" test "$status" -eq 1
done
echo 7 >tests/statement.out
run sh -c "$(recipe_for)"
check 'the CI recipe fails a wrong answer file' rejects_and_fits 'Wrong answer'

# submit FILE PROBLEM [MISTAKE]
submit() { printf '#!/bin/sh\nexec %s\n' "$(flawed "$2" "${3-}")" >"$1" && chmod +x "$1"; }

# Each run of the manual's example must save the same input, or it would keep one more old file.
example=$(sed -n 's/^\.Dl \(.*--save.* -- \).*/\1/p' "$BUILD/boggle.1")
submit mine uva11283 no-diagonals
for _ in 1 2; do run sh -c "$example ./mine"; done
check "the manual's --save example, run again, leaves one file" \
    test "$(echo bad.in*)" = bad.in -a -s bad.in

# from_manual PROGRAM START: the example in that program's manual that starts so.
from_manual() { sed -n "/^$2/,/^\\.Ed/{/^\\.Ed/!p;}" "$BUILD/$1.1"; }

# Stand-ins for the other languages, whose "source" is a shell script.
mkdir "$tmp/tools"
# shellcheck disable=SC2016 # the stand-in expands them
printf '#!/bin/sh\n[ "$1" = -std=c++17 ] && cp "$5" "$4" && chmod +x "$4"\n' >"$tmp/tools/c++"
chmod +x "$tmp/tools/c++" && ln -s "$(command -v sh)" "$tmp/tools/python3"

for program in boggle marbles; do
    [ "$program" = boggle ] && problem=uva11283 || problem=uva11125
    rm -rf class data && mkdir class data && echo precious >data/1.in
    run sh -c "$(from_manual "$program" 'mkdir data &&')"
    check "$program: the coach's set overwrites no file" test "$(cat data/*)" = precious
    rm -r data && sh -c "$(from_manual "$program" 'mkdir data &&')"
    run "$program" --check data
    check "$program: the coach's set has nine right answer files" reports 0 'Accepted: all 9 files'

    [ "$program" = boggle ] && problem=gcpc2013
    validator=input_validators/$program
    mkdir -p "$validator" && echo precious >"$validator/run"
    run sh -c "$(from_manual "$program" 'mkdir -p input_validators')"
    check "$program: the Kattis recipe overwrites no file" test "$(cat "$validator"/*)" = precious
    rm -r "$validator" && sh -c "$(from_manual "$program" 'mkdir -p input_validators')"
    check "$program: the Kattis validator builds" "$validator/build"
    run "$validator/run" <"samples/$problem/statement.in"
    check "$program: the Kattis validator takes a good file" test "$status" -eq 42
    given '1|' "$validator/run"
    check "$program: the Kattis validator refuses a bad file" test "$status" -eq 3
done

mkdir "$tmp/algospot" "$tmp/algospot/data"
(cd "$tmp/algospot" && sh -c "$(from_manual boggle 'mkdir data.worst')")
run boggle --format algospot --check "$tmp/algospot/data"
check "the coach's worst file for algospot has its right answers" reports 0 'Accepted: 1 file'
run boggle --format algospot --judge --time-limit 0.2 "$tmp/algospot/data" -- \
    sh -c "! mkdir '$tmp/algospot/ran' || exec $(flawed algospot slow)"
check "the coach's worst file for algospot rejects a search with no memo" \
    rejects_and_fits 'Time limit exceeded'

# Both manuals have the same loop, so it is tried once, on the set that was made last.
cp "samples/$problem/solution.c" class/right.c && echo '?' >class/broken.c && : >class/unbuilt.go
submit class/right.cpp "$problem" && submit class/right.py "$problem" &&
    submit class/wrong "$problem" always-zero
run env PATH="$tmp/tools:$PATH" sh -c "$(from_manual "$program" 'for file in class')"
for line in 'right.c: Accepted' 'right.cpp: Accepted' 'right.py: Accepted' 'wrong: Wrong answer' \
    "unbuilt.go: $program: cannot start"; do
    check "$program: the coach's loop prints $line" stdout_has "class/$line"
done
check "$program: the coach's loop shows a compiler's error" stderr_has class/broken.c
check "$program: the coach's loop gives such a file no verdict" stdout_lacks broken.c
finish
