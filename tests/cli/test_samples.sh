#!/bin/sh
# Every samples/PROBLEM/NAME.in gives NAME.out, byte for byte, and --check agrees.
. tests/cli/lib.sh

for folder in samples/*; do
    run solver "${folder#samples/}" --check "$folder"
    check "--check $folder" quietly stdout_has 'Accepted: 0 of'
    for input in "$folder"/*.in; do
        run solver "${folder#samples/}" "$input"
        check "$input" answers_as "${input%.in}.out"
    done
done
finish
