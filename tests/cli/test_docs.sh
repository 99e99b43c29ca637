#!/bin/sh
# The manuals cover every flag, the README's examples print what it shows, and the recipes work.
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
    printf '.char %s\n' '- \[hy]' "' \\[cq]" '^ \[u02C6]' | cat - "$1" | groff -mdoc -Tutf8 -P-cbou -rLL=200n
}

only_with groff command -v groff
for program in boggle marbles; do
    run typeset_manual "$BUILD/$program.1"
    sed -n 's/^\.Dl //p; /^\.Bd -literal/,/^\.Ed/{/^[^.]/p;}' "$BUILD/$program.1" | sed 's/\\e/\\/g' >"$tmp/literal"
    while read -r line; do
        stdout_has "$line" || echo "$line"
    done <"$tmp/literal" >"$tmp/err"
    check "$program.1: each command can be pasted" quietly test -s "$tmp/literal"
    check 'and so can a flag' stdout_has --ignore-space
done
end_only

# In a console block, a line that starts with $ is a command, and the lines after it are its output.
awk -v tmp="$tmp" '
    /^```/ { inside = $0 == "```console"; next }
    inside && /^\$ / { name = tmp "/example-" ++count; print substr($0, 3) >name; printf "" >(name ".out"); next }
    inside { print >(name ".out") }' README.md

mkdir "$tmp/project"
ln -s "$BUILD" "$tmp/project/build"
ln -s "$PWD/samples" "$tmp/project/samples"
for shown in "$tmp"/example-*.out; do
    run sh -c "cd '$tmp/project' && exec sh '${shown%.out}' 2>&1"
    check "$(cat "${shown%.out}")" cmp -s "$shown" "$tmp/out"
done

recipe=$(sed -n '/^## In CI/,/^```$/p' README.md | grep boggle)
sample=$PWD/samples/uva11283/statement
cd "$tmp/project" || exit 2
mkdir tests && cp "$sample.in" "$sample.out" tests

# submit FILE PROBLEM [MISTAKE]
submit() { printf '#!/bin/sh\nexec %s\n' "$(flawed "$2" "${3-}")" >"$1" && chmod +x "$1"; }

submit mine uva11283
run sh -c "$recipe"
check 'the CI recipe passes a right solution' quietly test "$(grep -c '^Accepted:' "$tmp/out")" -eq 3
for mistake in reuse qu last-word; do
    submit mine uva11283 "$mistake"
    run sh -c "$recipe"
    check "and fails $mistake, with only the sample in the folder" test "$status" -eq 1
done
submit mine uva11283
echo 7 >tests/statement.out
run sh -c "$recipe"
check 'and a wrong answer file' reports 1 'Wrong answer'

# Each run of the manual's example must save the same input, or it would keep one more old file.
example=$(sed -n 's/^\.Dl \(.*--save.* -- \).*/\1/p' "$BUILD/boggle.1")
submit mine uva11283 no-diagonals
for _ in 1 2; do run sh -c "$example ./mine"; done
check "the manual's --save example, run again, leaves one file" test "$(echo bad.in*)" = bad.in -a -s bad.in

for program in boggle marbles; do
    [ "$program" = boggle ] && problem=uva11283 || problem=uva11125
    rm -rf class data && mkdir class
    submit class/right "$problem" && submit class/wrong "$problem" always-zero && : >class/unbuilt.c
    run sh -c "$(sed -n '/^mkdir data/,/^\.Ed/{/^\.Ed/!p;}' "$BUILD/$program.1")"
    check "$program: the coach's loop" quietly stdout_has 'class/right: Accepted'
    check 'fails a wrong program' stdout_has 'class/wrong: Wrong answer'
    check 'and says why one cannot start' stdout_has "class/unbuilt.c: $program: cannot start"

    [ "$program" = boggle ] && problem=gcpc2013
    sh -c "$(sed -n '/^mkdir -p input_validators/,/^chmod/p' "$BUILD/$program.1")"
    validator=input_validators/$program
    check "$program: the Kattis validator builds" "$validator/build"
    run "$validator/run" <"samples/$problem/statement.in"
    check 'takes a good file' test "$status" -eq 42
    given '1|' "$validator/run"
    check 'and refuses a bad one' test "$status" -eq 3
done
finish
