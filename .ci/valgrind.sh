#!/bin/sh
# Runs the solvers under valgrind, which sees the use of unset bytes that ASan does not.
. tests/cli/lib.sh

checked() { valgrind -q --error-exitcode=99 "$@"; }

given '1|TNXO|AAEI|IOSR|BFRH|1|A' checked boggle
check 'valgrind finds no fault on a word shorter than the prefilter reads' \
    answers 'Score for Boggle game #1: 0|'
for folder in samples/*; do
    problem=${folder#samples/}
    solver "$problem" --generate --seed 1 --kind edge --cases 20 | tr '\n' ' ' >"$tmp/edge.in"
    for input in "$folder/statement.in" "$tmp/edge.in"; do
        solver "$problem" "$input" >"$tmp/expected"
        # shellcheck disable=SC2046 # the command is to be split into words
        run checked $(reference_command "$problem") "$input"
        check "valgrind finds no fault in $problem on $input" answers_as "$tmp/expected"
    done
done
for unit in test_search test_prefilter test_finder test_fast_path test_words; do
    run checked "$BUILD"/unit/*/"$unit"
    check "valgrind finds no fault in $unit" test "$status" -eq 0
done
finish
