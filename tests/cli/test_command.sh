#!/bin/sh
# First attempts at --judge that cannot work, and --save, which must destroy nothing.
. tests/cli/lib.sh

sample=$PWD/samples/uva11283/statement.in
cd "$tmp" || exit 2
echo 'int main() {}' | tee a.c a.cpp runnable.cpp >Main.java
echo 'print(1)' >mine.py
printf '#!/bin/sh\nboggle\n' | tee no-run-bit >my-solution
printf '#!/bin/sh\r\nboggle\r\n' >crlf
printf '#!/usr/bin/env sh\r\nboggle\r\n' >crlf-env
printf '#!/no/such/python\n' >no-interpreter
printf '\312\376\272\276\0\0' >Main.class
printf 'PK\3\4\0\0' >mine.jar
printf '\177ELF\2\1\1\0\0\0\0\0\0\0\0\0\2\0\377\377' | tee foreign >foreign-no-run-bit
chmod +x foreign runnable.cpp my-solution crlf crlf-env no-interpreter

for program in boggle marbles; do
    while IFS=: read -r command message <&3; do
        run "$program" --judge -- "$command"
        check "$program: $command" fails 2 "$message"
    done 3<<'EOF'
a.c:compile it first: cc
./a.cpp:compile it first: c++
./runnable.cpp:compile it first: c++
Main.java:javac
./mine.py:-- python3 ./mine.py
Main.class:-- java -cp . Main
./mine.jar:-- java -jar ./mine.jar
./foreign:compile it again on this machine
./foreign-no-run-bit:compile it again on this machine
./no-run-bit:chmod +x ./no-run-bit
./crlf:ends in CRLF
./crlf-env:ends in CRLF
./no-interpreter:names /no/such/python
my-solution:put ./ before
./no-such-program:cannot start ./no-such-program: No such file
python3 mine.py:give each argument apart
./:it is a folder
EOF
    for command in ./my-solution 'python3 mine.py' 'python3 -u mine.py'; do
        # shellcheck disable=SC2086 # the command is to be split into words
        run "$program" --judge $command
        check "$program: no -- before $command" fails 2 'put -- before the solution'
    done
done

run boggle --judge --kind random -- ./my-solution <"$sample"
check 'a file on standard input gets a note' one_message 'standard input was not read'
check 'and the verdict stands' reports 0 Accepted
run sh -c "cat '$sample' | boggle --judge --kind random -- ./my-solution"
check 'so does a pipe' one_message 'standard input was not read'
run boggle --judge --kind random -- ./my-solution
check 'an empty one does not' quietly reports 0 Accepted

printf '#!/bin/sh\n: >ran\n' >wrong && chmod +x wrong && cp wrong source && ln -s wrong link && ln wrong twin

refuses_to_save() {
    run env PATH="$PATH:$tmp" boggle --judge --save "$@"
    check "--save $*" fails 2 'would overwrite'
    check 'before any run' test ! -e ran
    check 'and the source is whole' cmp -s wrong source
}

refuses_to_save wrong -- ./wrong
refuses_to_save wrong -- sh ./wrong
refuses_to_save link -- sh wrong
refuses_to_save twin -- sh link
refuses_to_save "$tmp/wrong" -- wrong
refuses_to_save wrong -- sh -c 'sh wrong;'

cp "$sample" big.in
run boggle --judge --save big.in big.in -- ./wrong
check '--save over FILE' reports 1 'Wrong answer' 'kept as big.in.orig'
check 'keeps it' cmp -s big.in.orig "$sample"
check 'and saves the small one' test "$(wc -l <big.in)" -eq 8
cp big.in small.in
# shellcheck disable=SC2094 # that is the mistake under test
run boggle --judge --save big.in - -- ./wrong <big.in
check '--save over standard input takes a further name' cmp -s big.in.orig2 small.in
check 'and keeps the first' cmp -s big.in.orig "$sample"
run boggle --judge --save small.in -- ./wrong
check 'an earlier --save is simply replaced' test ! -e small.in.orig

mkdir t && cp "$sample" t/1.in && echo broken >t/2.in && echo precious | tee t/2.out >precious
run boggle --judge --save t/2.out t -- ./wrong
check '--save over the answers to a broken input keeps them' cmp -s t/2.out.orig precious

run boggle --judge --save no/such/folder -- true
check 'a failed save keeps the report' reports 2 'Wrong answer' 'could not be saved'
check 'and does not ask for --save' stdout_lacks 'and save the input'
finish
