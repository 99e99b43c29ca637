#!/bin/sh
# First attempts at --judge that cannot work.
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
        check "$program refuses to start $command, and says $message" fails 2 "$message"
    done 3<<'EOF'
a.c:compile it first: cc
./a.cpp:compile it first: c++ -std=c++17
./runnable.cpp:compile it first: c++
Main.java:javac
./mine.py:-- python3 ./mine.py
Main.class:-- java -cp . Main
./Main.class:with javac -d . and give: -- java -cp . P.Main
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
        check "$program asks for -- before $command" fails 2 'put -- before the solution'
    done
done

# A shell's line is told of sh -c, and that advice is pasted into a shell.
for line in 'cp my-solution a.out && ./a.out' 'true;./my-solution' 'cat | ./my-solution' \
    "X='a b' ./my-solution" './my-solution 2>/dev/null'; do
    run boggle --judge "$sample" -- "$line"
    check "the shell's line $line is told of sh -c" fails 2 'give: -- sh -c '
    run sh -c "boggle --judge '$sample' $(sed 's/.*give: //' err)"
    check "the advice for the shell's line $line works" reports 0 Accepted
done

run boggle --judge "$sample" -- X=1 'Y=a b' boggle --format uva11283
check 'NAME=value before the command is told of env' \
    fails 2 "give: -- env 'X=1' 'Y=a b' boggle --format uva11283"
run sh -c "boggle --judge '$sample' $(sed 's/.*give: //' err)"
check 'the advice of env works' reports 0 Accepted
run boggle --judge -- 'true; boggle' --format 'algo spot'
check "a shell's line keeps its arguments in the advice" fails 2 "sh --format 'algo spot'"
run boggle --judge --format algospot "${sample%/*/*}/algospot" -- 'true; boggle' --format algospot
run sh -c "boggle --judge --format algospot '${sample%/*/*}/algospot' $(sed 's/.*give: //' err)"
check "the advice for a shell's line with arguments works" reports 0 Accepted
for command in a.c a.cpp Main.java mine.py Main.class mine.jar; do
    run boggle --judge -- "./$command" 'one arg'
    check "the advice for $command drops no argument" grep -q " 'one arg'\$" err
done

# As on a file system that is mounted noexec, the mode has a run bit that is of no use. Root may run
# any such file, and so becomes another user.
cp "$BUILD/boggle" "$BUILD/solutions/wrapper" . && cp my-solution group-only &&
    chmod 654 group-only && chgrp 1 group-only 2>/dev/null
chmod 755 . boggle wrapper
as_user() { PROCESSES=999 ./wrapper few-processes "$@"; }
only_with 'a TMPDIR that any user can reach' as_user sh -c \
    "test -r '$tmp/group-only' && test ! -x group-only"
run as_user ./boggle --judge -- ./group-only
check 'a run bit that does not help is pointed out' stderr_has 'its mode has a run bit'
check 'a program with a run bit is not told of chmod' stderr_lacks chmod
check 'a program with a run bit is not told of a compiler' stderr_lacks compile
end_only

echo 'exec "$@"' >no-first-line && chmod +x no-first-line
run boggle --judge "$sample" -- ./no-first-line boggle
check 'a script with no #! line goes to sh, with its arguments' reports 0 Accepted

run boggle --judge --kind random -- ./my-solution <"$sample"
check 'a file on standard input gets a note' one_message 'standard input was not read'
check 'a file on standard input changes no verdict' reports 0 Accepted
run sh -c "cat '$sample' | boggle --judge --kind random -- ./my-solution"
check 'a pipe on standard input gets a note' one_message 'standard input was not read'
run boggle --judge --kind random -- ./my-solution
check 'an empty standard input gets no note' quietly reports 0 Accepted
finish
