#!/bin/sh
# --validate, --check and --judge on folders and on several files.
. tests/cli/lib.sh

samples=$PWD/samples
cd "$tmp" || exit 2

# starts STATUS LINE: the exit status, and the whole first line.
starts() { [ "$status" -eq "$1" ] && [ "$(head -n 1 "$tmp/out")" = "$2" ]; }
has_line() { grep -q -- "$1" "$tmp/out"; }
lists() { [ "$(sed -n '2,/^$/s/^.*  //p' "$tmp/out" | tr '\n' '|')" = "$1" ]; }

# add NAME [ENDING]: puts the sample, and with an ending its answers, into the set.
add() {
    mkdir -p "$(dirname "set/$1")"
    cp "$samples/$problem/statement.in" "set/$1.in"
    [ $# -eq 1 ] || cp "$samples/$problem/statement.out" "set/$1.$2"
}

for problem in uva11283 algospot gcpc2013 uva11125; do
    reference=$(reference_command "$problem")
    rm -rf set
    add 10 out && add 2 ans && add 'a b' out && add secret/01 ans && add secret/1 ans &&
        add sample/1 ans
    sed "s/\$/$(printf '\r')/" "$samples/$problem/statement.out" >set/10.out
    mkdir set/.git set/secret/empty
    for other in .hidden.in .git/1.in 2.in~ 2.in.orig '#2.in#' notes.txt orphan.out; do
        echo junk >"set/$other"
    done
    ln -s . set/loop && ln -s ../.. set/secret/up && ln -s self set/self && ln -s nowhere set/broken
    files='set/2.in|set/10.in|set/a b.in|set/sample/1.in|set/secret/01.in|set/secret/1.in|'
    echo junk >outside.in

    # Kattis and BAPCtools have these folders.
    for other in invalid_input invalid_answer invalid_output valid_output; do
        mkdir "set/$other" && echo junk | tee "set/$other/1.in" >"set/$other/1.out"
    done

    run solver "$problem" --validate set/
    check "$problem: --validate passes a set" answers ''
    run solver "$problem" --check set
    check "$problem: --check passes a set" quietly starts 0 'Accepted: all 6 files passed.'
    check "$problem: the inputs of a set are in natural order" lists "$files"
    run solver "$problem" --judge set/ -- sh -c "$reference"
    check "$problem: --judge passes a set" quietly starts 0 'Accepted: all 6 files passed.'
    check "$problem: --judge gives each file's time and memory" \
        has_line '^Accepted  *[0-9.]* s  *[0-9.]* MiB  set/a b.in$'
    run solver "$problem" --judge set/10.in set/secret set/2.in -- sh -c "$reference"
    check "$problem: several paths are taken in their order" \
        lists 'set/10.in|set/secret/01.in|set/secret/1.in|set/2.in|'

    run solver "$problem" --validate set/invalid_input
    check "$problem: a folder that is left out may be named" fails 3 'invalid_input/1.in:1:1:'

    echo 7 | tee set/10.out >set/secret/1.ans
    run solver "$problem" --check set
    check "$problem: --check counts the wrong answer files" \
        starts 1 'Wrong answer: 2 of 6 files failed.'
    check "$problem: --check names each wrong answer file" \
        has_line '^Wrong answer  *set/secret/1.in  (1.ans differs'
    check "$problem: --check reports on the first wrong answer file" \
        has_line '^This is the first failure, set/10.in.$'
    check "$problem: --check reports on no other answer file" \
        test "$(grep -c '^Expected output:' "$tmp/out")" -eq 1
    check "$problem: --check heads an answer file by its name" \
        rejects_and_fits 'Wrong answer' 'set/10.out:'
    check "$problem: --check does not call an answer file your output" stdout_lacks 'Your output'
    run solver "$problem" --judge set -- sh -c "$reference"
    check "$problem: wrong answer files change no verdict of --judge" \
        starts 0 'Accepted: all 6 files passed.'
    check "$problem: --judge points out a wrong answer file" \
        has_line 'set/10.in  (10.out differs from the right answers)'

    solver "$problem" --generate --seed 1 --cases 3 >set/3.in
    run solver "$problem" --judge set -- cat "$samples/$problem/statement.out"
    check "$problem: a wrong solution is told how many files failed" \
        starts 1 'Wrong answer: 1 of 7 files failed.'
    check "$problem: a wrong solution is reported on its first failing file" \
        has_line '^This is the first failure, set/3.in.$'
    check "$problem: a failing file of a set is shrunk" has_line '^Smallest input:'

    head -c 9 set/2.in >set/1.in
    run solver "$problem" --judge set -- sh -c "$reference"
    check "$problem: a broken input keeps a set from being accepted" \
        starts 3 'Not tested: 7 files passed, and 1 more could not be tested.'
    check "$problem: a broken input of a set is named" one_message ':set/1.in:'
    run solver "$problem" --judge set -- cat "$samples/$problem/statement.out"
    check "$problem: a broken input outranks a failure in the exit status" \
        starts 3 'Wrong answer: 1 of 7 files failed, and 1 more could not be tested.'
    cp set/1.in set/9.in
    run solver "$problem" --validate set
    check "$problem: --validate names each broken input" \
        test "$status $(grep -c ':set/[19].in:' "$tmp/err")" = '3 2'
    run solver "$problem" --validate absent.in set
    check "$problem: trouble outranks bad input" test "$status $(grep -c . "$tmp/err")" = '2 3'
done

rm -rf set && mkdir set
for mode in --validate --check --judge; do
    if [ "$mode" = --judge ]; then set -- -- marbles; else set --; fi
    run marbles "$mode" set "$@"
    check "$mode of an empty folder is trouble" test "$status" -eq 2
    check "$mode of an empty folder names the folder" one_message 'found no input in set'
    [ "$mode" = --validate ] || check "$mode of an empty folder says that nothing was tested" \
        starts 2 'Not tested: no file could be tested.'
done

add 1 out && add 2
run marbles --check set
check 'an input with no answer file is not tested by --check' \
    starts 2 'Not tested: 1 file passed, and 1 more could not be tested.'
check 'an input with no answer file is named' one_message 'set/2.in has no answer file'
run marbles --judge set -- marbles
check '--judge needs no answer files' quietly starts 0 'Accepted: all 2 files passed.'

cp set/1.out set/2.out && echo 7 >set/2.ans
run marbles --check set
check 'both answer files count' has_line '(2.ans differs'
rm set/2.ans set/2.out && mkdir set/2.out
run marbles --check set
check 'an unreadable answer file is an error of --check' one_message 'cannot read set/2.out'
run marbles --judge set -- marbles
check 'an unreadable answer file is only pointed out by --judge' \
    quietly has_line '(2.out cannot be read)'
rmdir set/2.out

ln -s 0.in set/0.in && ln -s nowhere set/3.in && mkfifo set/4.in
run marbles --judge set -- marbles
check 'inputs that cannot be read are counted' \
    starts 2 'Not tested: 2 files passed, and 3 more could not be tested.'
check 'inputs that cannot be read are each named' \
    test "$(grep -c 'cannot read set/[034].in' "$tmp/err")" -eq 3
rm set/[0234].in

cp set/1.in set/B.IN && echo 7 >set/B.OUT
run marbles --check set
check 'endings in capitals are tested too' starts 1 'Wrong answer: 1 of 2 files failed.'
check 'an answer file in capitals is named, once' \
    has_line 'set/B.IN  (B.[Oo][Uu][Tt] differs from the right answers)$'
rm set/B.*

mkdir elsewhere && cp set/1.in set/1.out elsewhere && ln -s ../elsewhere set/linked
run marbles --check set
check 'a link to another folder is followed' lists 'set/1.in|set/linked/1.in|'
rm set/linked

printf '1\n1 2\n' >set/2.in && echo 1 >set/2.out
run marbles --check set
check '--check knows what --single-group explains' has_line '2.out differs.*Adding --single-group'
run marbles --judge set -- marbles
check '--judge knows what --single-group explains in an answer file' \
    has_line '2.out differs.*Adding --single-group'
run marbles --check set --single-group
check '--single-group does pass the answer file that it was advised for' \
    starts 0 'Accepted: all 2 files passed.'
echo >>set/2.out
run marbles --check set --single-group --ignore-space
check '--ignore-space applies to the answer files of a set' starts 0 'Accepted: all 2 files passed.'

echo 1 2 4 4 >"set/$(printf 'x\033y').in"
run marbles --judge set -- marbles
check 'a name is escaped, and cleaning is told' \
    stdout_has 'set/x\x1by.in  (cleaned, and as saved: Accepted)'
run marbles --judge --save set/1.out set -- echo 7
check '--save keeps an answer file of the set' \
    cmp -s set/1.out.orig "$samples/uva11125/statement.out"
run marbles --judge set -- ./absent
check 'a command that cannot start is said once' fails 2 'cannot start'
run marbles --check set set/1.in
check '--check FOLDER takes no FILE' fails 2 'one FOLDER'
run marbles --check set/1.out set
check '--check OUTPUT with a folder as FILE is told of --check FOLDER' fails 2 'give --check FOLDER'
run marbles set/1.in set/2.in
check 'a plain run takes one FILE' fails 2 'one FILE at most'

mkdir many
seq 1000 | awk '{ name = "many/" $1 ".in"; print "1\n2 4 4" >name; close(name) }'
echo 1 >>many/999.in
run within -n 64 marbles --validate many
check 'a set may have more files than may be open at once' fails 3 'many/999.in:3:1:'
finish
