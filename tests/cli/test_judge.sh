#!/bin/sh
# --judge on right solutions, and on ones that write without end, hang or die.
. tests/cli/lib.sh

solution=$BUILD/solutions/boggle
sample=samples/uva11283/statement.in

for folder in samples/*; do
    problem=${folder#samples/}
    run solver "$problem" --judge -- "$BUILD/plain/$problem"
    check "$folder/solution.c is accepted" reports 0 Accepted 'the slowest run'
    case $problem in
    algospot) check 'algospot: Accepted leaves nothing out' stdout_lacks 'Left out' ;;
    uva11283 | gcpc2013 | uva11125) check \
        "$problem: Accepted says that the worst inputs were left out" stdout_has '--kind worst' ;;
    esac
    case $problem in
    gcpc2013) check 'gcpc2013: Accepted says that repeated words were left out' \
        stdout_has 'Left out: inputs with a word twice in the list' ;;
    uva11125) check 'uva11125: Accepted says that rows of one group were left out' \
        stdout_has 'Left out: inputs with a row of one group' ;;
    esac
    run solver "$problem" --judge "$folder" -- "$BUILD/plain/$problem"
    check "the plain $problem passes $folder" quietly reports 0 'Accepted: * passed'
done

run boggle --format algospot --judge --kind edge -- "$BUILD/plain/algospot"
check '--kind says that the other kinds were left out' \
    reports 0 Accepted 'Left out: the other kinds'
check '--kind edge says that the hardest inputs were left out' stdout_has 'Left out: the hardest'
run boggle --format algospot --judge samples/algospot/statement.in -- \
    "$BUILD/solutions/wrapper" memory "$BUILD/plain/algospot"
check "memory past the real judge's limit is told" \
    stdout_has 'For C and C++, Algospot allows 10 s and 64 MB'
minimal_input algospot >"$tmp/minimal"
run boggle --format algospot --judge --memory-limit 1 "$tmp/minimal" -- \
    "$BUILD/solutions/wrapper" stack echo
check "a memory limit below the real judge's is told" \
    rejects_and_fits 'Memory limit exceeded' 'For C and C++, Algospot allows 10 s and 64 MB'

run marbles --single-group --judge -- marbles
check '--single-group tries the rows of one group' \
    rejects_and_fits 'Wrong answer' 'Leaving out --single-group'
run marbles --single-group --judge -- sh -c "tee -a '$tmp/queries' | marbles --single-group"
check '--single-group accepts a solution that counts rows of one group' reports 0 Accepted
check '--single-group leaves no query out' stdout_lacks 'one group'
check '--single-group tries all 4,680 queries' \
    test "$(grep ' ' "$tmp/queries" | sort -u | wc -l)" -eq 4680

given '1 tnxo aaei iosr bfrh 1 rise' boggle --judge - -- "$solution" uva11283
check 'FILE is passed in its clean form' reports 0 'Accepted: 1 case in 1 run'
given '2|1 2|2 4 4|' marbles --judge - -- echo 5
check 'shrinking leaves out a disputed query' shows 'Smallest input' '  1|  1 0'
given '1|1 2|' marbles --judge - -- echo 1
check 'a disputed query is explained' \
    rejects_and_fits 'Wrong answer' 'Adding --single-group would put 1 wrong answer right'
given '2 AB AB 1 ABXX XXXX XXXX XXXX' boggle --format gcpc2013 --judge - -- "$solution" gcpc2013
check 'a word twice in the list is called disputed' \
    rejects_and_fits 'Wrong answer' 'solutions disagree'
given '1|TNXO|' boggle --judge - -- "$solution" uva11283
check 'a bad FILE is refused at its position' fails 3 '<stdin>:3:1: game 1'

run boggle --judge "$sample" -- sh -c "boggle | sed 's/\$/$(printf '\r')/'"
check 'CRLF is no difference' reports 0 Accepted
run boggle --judge "$sample" -- sh -c 'yes | head -n 2000000 >&2; boggle'
check 'much on standard error is no fault' reports 0 Accepted
check 'all but 40 lines of a long standard error are counted' stdout_has '(1999960 lines left out)'
{ echo 40000 && yes 'TNXO AAEI IOSR BFRH 1 RISE' | head -n 40000; } >"$tmp/many"
run boggle --judge "$tmp/many" -- boggle
check 'over a megabyte of right answers is within the output limit' reports 0 Accepted
minimal_input uva11283 >"$tmp/minimal"
run boggle --judge "$tmp/minimal" -- sh -c "$endless_output"
check 'endless output exceeds the output limit' rejects_and_fits 'Wrong answer' 'output limit'
run boggle --judge --time-limit 0.05 -- sh -c 'exec yes >&2'
check 'endless standard error is a time-out' rejects_and_fits 'Time limit exceeded'
run boggle --judge --time-limit 0.05 -- sh -c 'exec <&- >&- 2>&-; exec sleep 60'
check 'a hang with every file closed is a time-out' rejects_and_fits 'Time limit exceeded'
run boggle --judge -- sh -c 'boggle | head -n 1'
check 'too little output names the first game that is not answered' \
    rejects_and_fits 'Wrong answer: the output ends before game 2'
check 'too little output is not put down to state' stdout_lacks 'not reset'
run boggle --judge -- sh -c 'printf "1\n2\n3\n4\nlast \033[2J words\n" >&2; exit 7'
check 'an exit status is a runtime error, with standard error escaped' \
    rejects_and_fits 'Runtime error: exit status 7' '  last \x1b[2J words'
run boggle --judge "$sample" -- sh -c 'grep -q FNEI && exit 7; exit 8'
check 'shrinking keeps the exit status' rejects_and_fits 'Runtime error: exit status 7' FNEI
check 'the command that repeats a failure on a FILE has its seed' \
    grep -q -- '--seed [0-9]' "$tmp/out"
run boggle --judge -- sh -c 'kill -PIPE $$'
check 'a signal is a runtime error' rejects_and_fits 'Runtime error: killed by signal'
finish
