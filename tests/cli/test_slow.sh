#!/bin/sh
# A time-out is reported as timings, and then the usual causes.
. tests/cli/lib.sh

solution=$BUILD/solutions/boggle

# timed LABEL TIME: a line of the timings. Both are patterns.
timed() { grep -qE "^  $1  +$2\$" "$tmp/out"; }
took='[0-9.]+ s'
stopped="stopped after $took"

for search in slow slow-backwards; do
    run boggle --format algospot --judge --seed 1 --kind worst --time-limit 0.05 --save "$tmp/saved" -- \
        "$solution" algospot "$search"
    check "a $search search" reports 1 'Time limit exceeded' 'on an input of 1 case'
    check "a $search search needs one word" test "$(wc -l <"$tmp/saved")" -eq 8
done

# Each hangs on one kind of word or query, with its earlier answers still in its buffer.
while read -r problem lines causes <&3; do
    judge_sh "exec $(flawed "$problem" hangs)" --time-limit 0.3 --save "$tmp/saved"
    check "$problem: a hang" reports 1 'Time limit exceeded' "$causes"
    check "$problem: is timed alone" timed '[a-z]+ [0-9]+' "$stopped"
    check "$problem: beside the smallest input" timed 'the smallest legal input' "$took"
    check "$problem: and may be a loop" stdout_has 'a loop that never ends'
    check "$problem: is shrunk" test "$(wc -l <"$tmp/saved")" -eq "$lines"
    check "$problem: shows no output, since none is wrong" stdout_lacks 'Your output'
done 3<<'EOF'
uva11283 8 a search that goes on past a wrong letter
algospot 8 no memo of the steps that failed
gcpc2013 14 a search for each word
uva11125 2 a memo that is cleared for each query
EOF

# As after a leftover freopen, when the count that it loops on was never read.
while read -r problem slow_cause <&3; do
    judge_sh 'echo waiting >&2; exec sleep 9' --time-limit 0.1
    check "$problem: a hang on any input" timed 'the smallest legal input' "$stopped"
    check "$problem: has its own causes" reports 1 'Time limit exceeded' 'a slow start'
    check "$problem: a file read by name among them" stdout_has 'a file read in place of standard input'
    check "$problem: and keeps those of any slow solution" stdout_has "$slow_cause"
    check "$problem: and singles out no case" test "$(grep -cE '^  .* s(, in [0-9]+ runs)?$' "$tmp/out")" -eq 1
    check "$problem: but shows standard error" shows 'Standard error' '  waiting'

    rm -f "$tmp/warm"
    judge_sh "[ -e '$tmp/warm' ] || { : >'$tmp/warm'; sleep 9; }; $(right "$problem")" --time-limit 0.4
    check "$problem: one slow first run" reports 1 'Time limit exceeded' 'on the same input again, it got Accepted'
    check "$problem: is not put down to state" stdout_lacks 'not reset'
    check "$problem: nor to a slow search" stdout_lacks "$slow_cause"
done 3<<'EOF'
uva11283 a search that goes on past a wrong letter
algospot no memo
gcpc2013 a search for each word
uva11125 no memo
EOF

# Each case takes 20 ms.
while read -r problem allows <&3; do
    solver "$problem" --generate --seed 1 --cases 19 >"$tmp/many"
    judge_sh "$(flawed "$problem" dawdles)" --time-limit 0.3 "$tmp/many"
    check "$problem: many quick cases" timed '[a-z]+ 1 to 18' "$took, in [0-9]+ runs"
    check "$problem: and the last" timed '[a-z]+ 19' "$took"
    check "$problem: are too slow" reports 1 'Time limit exceeded'
    check "$problem: and get the real judge's limit, if it is known" test "$(grep allows "$tmp/out")" = "$allows"
    check "$problem: and no talk of a loop" stdout_lacks 'never ends'
done 3<<'EOF'
uva11283
algospot For C and C++, Algospot allows 10 s and 64 MB.
gcpc2013 For C and C++, Baekjoon allows 10 s and 512 MB.
uva11125
EOF
check 'and one query is shown, with no answer' test "$(grep -cE '^  [0-9][0-9 ]*$' "$tmp/out")" -eq 2

# Each query takes 0.2 s, which is no start-up, though the smallest input takes as long.
problem=uva11125
judge_sh 'sed 1d | while read -r _; do sleep 0.2; done' --time-limit 0.9
check 'parts that add up to the limit' reports 1 'Time limit exceeded' 'no memo'
check 'are not slow only together' stdout_lacks together

# It hangs on any input that has both of these queries.
printf '5\n2 3 3\n2 4 4\n2 5 5\n2 6 6\n2 7 7\n' >"$tmp/five"
judge_sh "[ \$(grep -cE '4 4|7 7') -lt 2 ] || sleep 9" --time-limit 0.4 "$tmp/five"
check 'a hang that needs two cases' reports 1 'Time limit exceeded' 'a memo key that two states share'
check 'is tried again whole' timed 'the whole input again' "$stopped"
check 'shows those two' test "$(grep -E '^  [0-9][0-9 ]*$' "$tmp/out" | tr '\n' '|')" = '  2|  2 4 4|  2 7 7|'
check 'and what the parts got' stdout_has 'On another input, it got Wrong answer'

run boggle --judge --kind worst --time-limit 0.05 -- "$BUILD/plain/uva11283"
check 'what --kind worst means for the real judge' reports 1 'Time limit exceeded' 'UVa is not known to need'

# A plain DFS, which takes 0.15 s for each word.
problem=uva11283
printf '1\n\nAAAA\nAAAA\nAAAA\nAAAA\n8\n' >"$tmp/words"
printf 'AAAAAAAAA%s\n' B C D E F G H I >>"$tmp/words"
judge_sh "grep AAAAAAAAA | while read -r _; do sleep 0.15; done" --time-limit 0.5 "$tmp/words"
check 'a game of slow words' timed 'game 1' "$stopped"
check 'is cut down, and timed again' grep -qE "^The slow words of game 1, which took $took:" "$tmp/out"

# A search for each word takes a time in step with the list, and no word is slow by itself.
problem=gcpc2013
solver $problem --generate --seed 1 --cases 2 | sed -n '1,/^$/p' >"$tmp/list" && least $problem | sed 1,4d >>"$tmp/list"
judge_sh "[ \$(wc -l) -lt 100 ] || sleep 9" --time-limit 0.1 "$tmp/list"
check 'a long list' reports 1 'Time limit exceeded' 'a search for each word, where a trie'
check 'is told by its size' grep -qE "^The slowest part, $stopped: [0-9]+ lines, too many to show" "$tmp/out"
check 'and not as slow words' stdout_lacks 'slow words'
check "other languages' limits are given" stdout_has 'Java 21 s and Python 32 s'
finish
