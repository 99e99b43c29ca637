#!/bin/sh
# What --judge concludes, and what its report claims, for every problem.
. tests/cli/lib.sh

wrapper=$BUILD/solutions/wrapper

for folder in $folders; do
    problem=${folder#samples/}
    reference=$(reference_command "$problem")
    sample=$folder/statement.in
    minimal_input "$problem" >"$tmp/minimal"
    spoilt="$reference | sed '1s/\$/0/'" # the first answer is wrong

    if [ "$problem" != gcpc2013 ]; then # whose real judge forgives it
        judge_sh "$reference; echo"
        check "$problem: an extra blank line is a presentation error" \
            rejects_and_fits 'Presentation error' '--ignore-space'
    fi
    judge_sh "$reference | tr ' \n' '\n\t'; echo" --ignore-space
    check "$problem: --ignore-space accepts any white space" reports 0 Accepted
    judge_sh "$spoilt" --ignore-space "$sample"
    check "$problem: --ignore-space forgives no answer" rejects_and_fits 'Wrong answer'
    judge_sh "if cmp -s $sample -; then $reference $sample; else echo 7; fi; echo"
    check "$problem: a wrong answer is found behind an extra blank line" \
        rejects_and_fits 'Wrong answer'

    judge_sh 'exec >/dev/null; cat'
    check "$problem: no output gets its causes" \
        rejects_and_fits 'Wrong answer: it gave no output' \
        'a file opened in place of standard input'
    judge_sh "printf 'How many? '; $reference"
    check "$problem: a prompt is seen as other text" \
        rejects_and_fits 'Wrong answer: the right answers are there' '> How many? '
    judge_sh "$reference | awk '{ print; print \"done\" }'"
    check "$problem: debugging lines are seen as other text" \
        rejects_and_fits 'Wrong answer: the right answers are there' '> done'
    judge_sh "echo done; $spoilt"
    check "$problem: a debugging line before a bug is marked" \
        rejects_and_fits 'Wrong answer' '> done'
    check "$problem: a bug is not put down to a debugging line" stdout_lacks 'other text'

    rm -f "$tmp/failed"
    judge_sh "[ -e '$tmp/failed' ] || { : >'$tmp/failed'; exit 1; }; $reference" "$tmp/minimal"
    check "$problem: a failure now and then is not repeatable" \
        rejects_and_fits 'Runtime error' 'not repeatable'
    check "$problem: a failure that is not repeatable has no smallest input" stdout_lacks Smallest

    # It dies only on this input, after a wrong answer that it gives to any.
    solver "$problem" --generate --seed 1 --cases 5 >"$tmp/long"
    for ending in 'kill -SEGV $$' 'sleep 9'; do
        judge_sh "cat >'$tmp/copy'; { $spoilt; } <'$tmp/copy'
            ! cmp -s '$tmp/copy' '$tmp/long' || $ending" --time-limit 0.5 "$tmp/long"
        check "$problem: a wrong answer before $ending is what gets reported" \
            rejects_and_fits 'Wrong answer' 'Smallest input'
    done

    sed '1s/$/ /' "$sample" >"$tmp/untidy"
    judge_sh "grep -q ' \$' && echo 7 || $reference $sample" "$tmp/untidy"
    check "$problem: FILE is judged clean" reports 0 Accepted 'untidy:1:2: '
    check "$problem: an untidy FILE is also run as saved" \
        stdout_has 'fails on the file as saved: Wrong answer'
    judge_sh "$reference" "$tmp/untidy"
    check "$problem: the report says if an untidy FILE passes as saved" \
        reports 0 Accepted 'passes the file as saved'
    judge_sh "$reference" "$sample"
    check "$problem: a clean FILE is accepted" reports 0 Accepted
    check "$problem: a clean FILE gets no word on how it is saved" stdout_lacks 'as saved'
done

# The runner knows no problem, so one for each program will do.
for problem in uva11283 uva11125; do
    reference=$(reference_command "$problem")
    sample=samples/$problem/statement.in
    judge "$sample" -- "$wrapper" stack sh -c "$reference"
    check "$problem: a solution may have 10 MiB on the stack" reports 0 Accepted
    judge "$sample" -- "$wrapper" memory sh -c "$reference"
    check "$problem: the peak memory is shown" grep -q 'peak memory was 10[0-9]\.' "$tmp/out"
    minimal_input "$problem" >"$tmp/minimal"
    judge --memory-limit 8 "$tmp/minimal" -- sh -c "cat; exec '$wrapper' stack true"
    check "$problem: --memory-limit stops a solution that passes it" \
        rejects_and_fits 'Memory limit exceeded: it reached'
done

problem=uva11283
solution=$BUILD/solutions/boggle
judge_sh "'$solution' uva11283 reuse; echo"
check 'a blank line does not hide the name of a mistake' \
    rejects_and_fits 'Wrong answer' 'use a cell twice'
judge -- "$solution" uva11283 crashes
check 'a bare signal gets flags' rejects_and_fits 'Runtime error' '-fsanitize=address,undefined'
check 'a bare signal gets no list of causes' stdout_lacks 'The usual causes'
check 'a bare signal is put down to no known mistake' stdout_lacks 'match a solver'
check 'a bare signal is not blamed for its lost output' marks_no_line
judge_sh "boggle | awk 'NR == 2 { print 7; exit 1 } 1'"
check 'a wrong line that needs the other games is still told' \
    rejects_and_fits 'Runtime error' 'wrong line at game 2'
check 'a wrong line before a crash is marked' grep -qx '> 7' "$tmp/out"
judge_sh 'grep -q FNEI && echo 7; kill -SEGV $$'
check 'a wrong line is told though its game, run alone, loses its output' \
    rejects_and_fits 'Runtime error' 'wrong line at game 1.'
check 'nothing is claimed about output that a lone game lost' stdout_lacks alone
judge_sh 'grep -q TAXES && echo 7; exit 1'
check 'a wrong line is told though shrinking takes it away' \
    rejects_and_fits 'Runtime error' 'wrong line at game 1.'
judge_sh 'echo "a.c:3:5: runtime error: overflow" >&2; echo 0'
check 'a sanitizer is heard without a crash' \
    rejects_and_fits 'Wrong answer' 'a.c:3:5: runtime error'
{ printf '\377\376' && iconv -f UTF-8 -t UTF-16LE samples/uva11283/statement.in; } >"$tmp/untidy"
judge "$tmp/untidy" -- "$solution" uva11283
check 'a FILE in UTF-16 is judged clean, and said to be UTF-16' reports 0 Accepted 'not in UTF-16'

# The judge holds this input in memory twice over, which must not be charged to the solution.
game="TNXO AAEI IOSR BFRH 200 $(copies 200 'ZZZZZZZZZZZZZZZZ ')"
{ echo 4000 && yes "$game" | head -n 4000; } >"$tmp/large"
boggle "$tmp/large" >"$tmp/answers"
judge --memory-limit 16 "$tmp/large" -- cat "$tmp/answers"
check "the judge's own memory is not counted" reports 0 Accepted
finish
