#!/bin/sh
# What --judge concludes, and what its report claims, for every problem.
. tests/cli/lib.sh

wrapper=$BUILD/solutions/wrapper

for folder in $folders; do
    problem=${folder#samples/}
    right=$(right "$problem")
    sample=$folder/statement.in
    least "$problem" >"$tmp/least"
    spoilt="$right | sed '1s/\$/0/'" # the first answer is wrong

    judge_sh "$right; echo"
    check "$problem: a blank line" reports 1 'Presentation error' '--ignore-space'
    judge_sh "$right | tr ' \n' '\n\t'; echo" --ignore-space
    check "$problem: --ignore-space" reports 0 Accepted
    judge_sh "$spoilt" --ignore-space "$sample"
    check "$problem: --ignore-space forgives no answer" reports 1 'Wrong answer'
    judge_sh "if cmp -s $sample -; then $right $sample; else echo 7; fi; echo"
    check "$problem: a real bug behind a blank line" reports 1 'Wrong answer'

    judge_sh 'exec >/dev/null; cat'
    check "$problem: no output" reports 1 'Wrong answer: it gave no output' 'a file opened in place of standard input'
    judge_sh "printf 'How many? '; $right"
    check "$problem: a prompt" reports 1 'Wrong answer: the right answers are there' '> How many? '
    judge_sh "$right | awk '{ print; print \"done\" }'"
    check "$problem: debugging lines" reports 1 'Wrong answer: the right answers are there' '> done'
    judge_sh "echo done; $spoilt"
    check "$problem: a debugging line and a bug" reports 1 'Wrong answer' '> done'
    check "$problem: is not put down to that line" stdout_lacks 'other text'

    rm -f "$tmp/failed"
    judge_sh "[ -e '$tmp/failed' ] || { : >'$tmp/failed'; exit 1; }; $right" "$tmp/least"
    check "$problem: a failure now and then" reports 1 'Runtime error' 'not repeatable'
    check "$problem: has no smallest input" stdout_lacks Smallest

    # It dies only on this input, after a wrong answer that it gives to any.
    solver "$problem" --generate --seed 1 --cases 5 >"$tmp/long"
    for ending in 'kill -SEGV $$' 'sleep 9'; do
        judge_sh "cat >'$tmp/copy'; { $spoilt; } <'$tmp/copy'; ! cmp -s '$tmp/copy' '$tmp/long' || $ending" \
            --time-limit 0.5 "$tmp/long"
        check "$problem: a wrong answer before $ending" reports 1 'Wrong answer' 'Smallest input'
    done

    sed '1s/$/ /' "$sample" >"$tmp/untidy"
    judge_sh "grep -q ' \$' && echo 7 || $right $sample" "$tmp/untidy"
    check "$problem: FILE is judged clean" reports 0 Accepted 'untidy:1:2: '
    check "$problem: and as saved" stdout_has 'fails on the file as saved: Wrong answer'
    judge_sh "$right" "$tmp/untidy"
    check "$problem: which it may pass" reports 0 Accepted 'passes the file as saved'
    judge_sh "$right" "$sample"
    check "$problem: a clean FILE" reports 0 Accepted
    check "$problem: needs no word" stdout_lacks 'as saved'
done

# The runner knows no problem, so one for each program will do.
for problem in uva11283 uva11125; do
    right=$(right "$problem")
    sample=samples/$problem/statement.in
    judge "$sample" -- "$wrapper" stack sh -c "$right"
    check "$problem: 10 MiB on the stack" reports 0 Accepted
    judge "$sample" -- "$wrapper" memory sh -c "$right"
    check "$problem: the peak is shown" grep -q 'peak memory was 10[0-9]\.' "$tmp/out"
    least "$problem" >"$tmp/least"
    judge --memory-limit 8 "$tmp/least" -- sh -c "cat; exec '$wrapper' stack true"
    check "$problem: --memory-limit" reports 1 'Memory limit exceeded: it reached'
done

problem=uva11283
solution=$BUILD/solutions/boggle
judge_sh "'$solution' uva11283 reuse; echo"
check 'a blank line does not hide the name of a mistake' reports 1 'Wrong answer' 'use a cell twice'
judge -- "$solution" uva11283 crashes
check 'a bare signal gets flags' reports 1 'Runtime error' '-fsanitize=address,undefined'
check 'a bare signal gets no list of causes' stdout_lacks 'The usual causes'
check 'a bare signal is put down to no known mistake' stdout_lacks 'match a solver'
check 'and no blame for lost output' marks_no_line
judge_sh "boggle | awk 'NR == 2 { print 7; exit 1 } 1'"
check 'a wrong line that needs company is still told' reports 1 'Runtime error' 'wrong line at game 2'
check 'and marked' grep -qx '> 7' "$tmp/out"
judge_sh 'grep -q FNEI && echo 7; kill -SEGV $$'
check 'so is one whose case loses its output alone' reports 1 'Runtime error' 'wrong line at game 1.'
check 'with no claim about that lost output' stdout_lacks alone
judge_sh 'grep -q TAXES && echo 7; exit 1'
check 'and one that shrinking takes away' reports 1 'Runtime error' 'wrong line at game 1.'
judge_sh 'echo "a.c:3:5: runtime error: overflow" >&2; echo 0'
check 'a sanitizer is heard without a crash' reports 1 'Wrong answer' 'a.c:3:5: runtime error'
{ printf '\377\376' && iconv -f UTF-8 -t UTF-16LE samples/uva11283/statement.in; } >"$tmp/untidy"
judge "$tmp/untidy" -- "$solution" uva11283
check 'FILE in UTF-16' reports 0 Accepted 'not in UTF-16'

# The judge holds this input in memory twice over, which must not be charged to the solution.
{ echo 4000 && yes "TNXO AAEI IOSR BFRH 200$(printf ' ZZZZZZZZZZZZZZZZ%.0s' $(seq 200))" | head -n 4000; } >"$tmp/large"
boggle "$tmp/large" >"$tmp/answers"
judge --memory-limit 16 "$tmp/large" -- cat "$tmp/answers"
check "the judge's own memory is not counted" reports 0 Accepted
finish
