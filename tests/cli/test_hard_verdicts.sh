#!/bin/sh
# Verdicts that are easy to get wrong: shifted digits, illegal files, memory, and the largest trie.
. tests/cli/lib.sh

wrapper=$BUILD/solutions/wrapper

printf '2\n2 4 4\n2 6 6\n' >"$tmp/two"
given '81|2|' marbles --check - "$tmp/two"
check '81 and 2 are not 8 and 12' rejects_and_fits 'Wrong answer'
for problem in uva11125 gcpc2013; do
    judge_sh "$(reference_command $problem) | tr -d '\n'"
    check "$problem: numbers that run together are a wrong answer" rejects_and_fits 'Wrong answer'
done
problem=uva11283
judge_sh "boggle | sed 's/\([0-9]\)\([0-9]\)\$/\1 \2/'" samples/$problem/every-length.in
check 'a number that is split is a wrong answer' rejects_and_fits 'Wrong answer'

while read -r problem place input <&3; do
    lines "$input|" >"$tmp/illegal"
    judge_sh "$(reference_command "$problem") --validate 2>/dev/null || kill -SEGV \$\$" \
        "$tmp/illegal"
    check "$problem: an illegal FILE keeps its verdict" \
        rejects_and_fits 'Runtime error' 'The file breaks the statement'
    check "$problem: --judge says where a FILE breaks the statement" stdout_has "illegal:$place:"
    given '7|' solver "$problem" --check - "$tmp/illegal"
    check "$problem: --check says where a FILE breaks the statement" \
        rejects_and_fits 'Wrong answer' "illegal:$place:"
    judge_sh 'cat; kill -SEGV $$' "$tmp/illegal"
    check "$problem: the report says when an illegal FILE shrinks to a legal input" \
        rejects_and_fits 'Runtime error' 'The input above keeps to it'
done 3<<'EOF'
uva11125 2:3 1|2 9 1
uva11283 8:1 1||XXXX|XXXX|XXXX|XXXX|1|AAAAAAAAAAAAAAAAA
algospot 8:1 1|XXXXX|XXXXX|XXXXX|XXXXX|XXXXX|1|AAAAAAAAAAA
gcpc2013 11:1 2|ICPC|GCPC||2|ICPC|GCPC|ICPC|GCPC||XXXX|XXXX|XXXX|XXXX
EOF

problem=uva11125
printf '1\n2 9 1\n' >"$tmp/illegal"
judge_sh "grep -q '[89]' && kill -SEGV \$\$" "$tmp/illegal"
check 'a crash that needs an illegal input is said to be unfair' \
    stdout_has 'a right solution may fail on it'
check 'a crash that needs an illegal input is not sent to the sanitizers' stdout_lacks sanitize

problem=gcpc2013
printf '2\nICPC\nGCPC\n\n1\nICPC\nGCPC\nICPC\nGCPC\n' >"$tmp/one-board"
judge_sh "$(flawed $problem tie-break)" "$tmp/one-board"
check 'shrinking one board keeps a word on it' rejects_and_fits 'Wrong answer'
check 'shrinking one board keeps the tie' grep -q '^> [0-9] [A-Z]* 2$' "$tmp/out"

# Only Linux shows the size of a running process. The solution echoes its input, which spares the
# judge a search for any input that gets output.
only_on_linux
for problem in uva11283 uva11125; do
    minimal_input "$problem" >"$tmp/minimal"
    judge --memory-limit 16 "$tmp/minimal" -- sh -c "cat; exec '$wrapper' endless true"
    check "$problem: an endless allocation exceeds the memory limit" \
        rejects_and_fits 'Memory limit exceeded'
    check "$problem: an endless allocation is stopped early" \
        grep -qE 'it reached [0-9]{2,3}\.' "$tmp/out"
done
end_only

# In a sorted list, each word adds a node for every letter after those shared with the word before.
count_prefixes() {
    sed -n 2,300000p "$1" | sort | awk '{
        same = 0
        while (same < length($0) && substr($0, same + 1, 1) == substr(last, same + 1, 1))
            same++
        nodes += length($0) - same
        last = $0
    } END { print nodes }'
}

mkdir "$tmp/inputs"
run boggle --format gcpc2013 --judge --kind worst -- \
    sh -c "tee '$tmp/inputs/'\$\$ | $(reference_command gcpc2013)"
for input in "$tmp"/inputs/*; do
    prefixes=$(count_prefixes "$input")
    [ "$prefixes" -le 1400000 ] || break
done
check '--kind worst overflows a pool of a million trie nodes' test "$prefixes" -gt 1400000
finish
