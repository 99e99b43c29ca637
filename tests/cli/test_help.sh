#!/bin/sh
# The end of a report: the causes of all that was observed, the next step, and nothing idle.
. tests/cli/lib.sh

sanitizers='-fsanitize=address,undefined'
count_of() { grep -c -- "$1" "$tmp/out"; }

while read -r problem misspelling <&3; do
    reference=$(reference_command "$problem")
    sample=samples/$problem/statement.in
    minimal_input "$problem" >"$tmp/minimal"

    judge_sh "cmp -s - '$tmp/minimal' && kill -SEGV \$\$; true" "$tmp/minimal"
    check "$problem: a crash with no output on any input is said to give none" \
        rejects_and_fits 'Runtime error' 'it gave no output'
    check "$problem: a crash with no output may come from a file opened by name" \
        stdout_has 'a file opened in place of standard input'
    check "$problem: a crash with no output gets the compiler's flags" stdout_has "$sanitizers"
    judge_sh "cat >'$tmp/copy'; cmp -s '$tmp/copy' '$tmp/minimal' && kill -SEGV \$\$
        $reference '$tmp/copy'" "$tmp/minimal"
    check "$problem: a crash with output on other inputs is a runtime error" \
        rejects_and_fits 'Runtime error'
    check "$problem: a crash with output on other inputs is not put down to a file" \
        stdout_lacks 'a file opened'
    judge_sh 'echo 7; exit 1' "$tmp/minimal"
    check "$problem: the same output before a crash may be an input written into the program" \
        stdout_has 'an input written into the program'

    judge_sh "$reference | sed p" "$tmp/minimal"
    check "$problem: each answer twice gets its cause" \
        rejects_and_fits 'Wrong answer' 'an answer that is printed twice'

    judge_sh "$reference | sed '$misspelling'" "$tmp/minimal"
    check "$problem: wrong text around a right answer blames the line" \
        rejects_and_fits 'Wrong answer: line 1 of the output differs'
    check "$problem: wrong text around a right answer gets no explanation" \
        stdout_lacks 'The right answer'
    solver "$problem" "$sample" | sed "$misspelling" >"$tmp/answers"
    run solver "$problem" --check "$tmp/answers" "$sample"
    check "$problem: --check rejects wrong text around a right answer" \
        rejects_and_fits 'Wrong answer' "$tmp/answers:"
    check "$problem: --check does not explain a right answer in wrong text" \
        stdout_lacks 'The right answer'
    solver "$problem" "$sample" | sed "$misspelling; 1s/[0-9]*\$/7/; 1s/yes/no/" >"$tmp/answers"
    run solver "$problem" --check "$tmp/answers" "$sample"
    check "$problem: --check explains a wrong answer in wrong text" \
        rejects_and_fits 'Wrong answer' 'The right answer'

    judge_sh "$reference; $endless_output" "$tmp/minimal"
    check "$problem: endless output gets the compiler's flags" \
        rejects_and_fits 'Wrong answer: output limit exceeded' "$sanitizers"
    check "$problem: ten lines of endless output are shown" \
        test "$(count_of '^[ >] more,')" -eq $((10 - $($reference "$tmp/minimal" | wc -l)))
    run sh -c "yes more | $reference --check - $sample"
    check "$problem: --check gives endless output the compiler's flags" \
        rejects_and_fits 'Wrong answer' "$sanitizers"
    check "$problem: --check shows ten lines of endless output" \
        test "$(count_of '^[ >] more$')" -eq 10

    judge_sh "$reference"
    check "$problem: Accepted names the problem" reports 0 Accepted 'The problem is'
    check "$problem: Accepted says no more than the problem and what was left out" \
        test "$(grep -cvE '^(Accepted:|The peak memory|The problem is|Left out:)' "$tmp/out")" -eq 0
done 3<<'EOF'
uva11283 s/Boggle/boggle/
algospot s/YES/yes/; s/NO$/no/
gcpc2013 s/ /, /g
uva11125 s/^/ways/
EOF

run boggle --judge samples/uva11283 -- boggle
check 'Accepted does not speak of --format' stdout_lacks --format
check 'Accepted does not repeat the command as it was given' stdout_lacks 'To repeat'
run boggle --judge --kind random -- boggle
check 'Accepted gives the seed that was chosen' \
    grep -qE '^  boggle --judge --kind random --seed [0-9]+ -- boggle$' "$tmp/out"

problem=uva11125
# shellcheck disable=SC2016 # the solution expands it
judge_sh 'read -r n; [ "$n" -lt 2 ] && { echo 1; cat; } | marbles' samples/$problem/statement.in
check 'a crash that takes two cases is put down to state' \
    rejects_and_fits 'Runtime error' 'state that is not reset'
# shellcheck disable=SC2016 # the solution expands it
judge_sh 'read -r n; [ "$n" -lt 2 ] && echo 7' samples/$problem/statement.in
check "another input's verdict does not read as chance" \
    stdout_has 'On another input, it got Wrong answer'
judge_sh "marbles | sed 's/\$/'\$\$/" "$tmp/minimal"
check "a solution that is not repeatable gets the compiler's flags" \
    rejects_and_fits 'Wrong answer' "$sanitizers"

given '7|' marbles --check - "$tmp/minimal"
check 'a report that fits the screen gives its verdict once' \
    test "$(count_of '^Wrong answer')" -eq 1
check '--check - heads the output as standard input' stdout_has 'Standard input:'

# Many notes at once: a slow, silent solution, on a file that is untidy and illegal.
printf '2\nICPC \nGCPC\n\n1\nICPC\nGCPC\nICPC\nGCPC\n' >"$tmp/in"
cd "$tmp" || exit 2
run boggle --format gcpc2013 --judge --time-limit 0.05 in -- sleep 9
check 'the most help still fits the screen' \
    rejects_and_fits 'Time limit exceeded' 'breaks the statement'
finish
