#!/bin/sh
# Every NAME.in gives NAME.out, byte for byte. Those in samples/ are legal. Those in beyond/ break
# the statement or are disputed, so no solution should be judged on them.
. tests/cli/lib.sh

for folder in samples/* tests/cli/beyond/*; do
    run solver "${folder##*/}" --check "$folder"
    check "--check accepts $folder" quietly reports 0 'Accepted: * passed'
    for input in "$folder"/*.in; do
        run solver "${folder##*/}" "$input"
        check "$input gives its answer file" answers_as "${input%.in}.out"
    done
done

for folder in samples/*; do
    run solver "${folder##*/}" --validate "$folder"
    check "every input of $folder is valid" answers ''
done
run marbles --single-group --check samples/uva11125
check 'no query of samples/ is disputed' quietly reports 0 'Accepted: * passed'
finish
