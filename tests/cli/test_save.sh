#!/bin/sh
# --save destroys nothing.
. tests/cli/lib.sh

sample=$PWD/samples/uva11283/statement.in
cd "$tmp" || exit 2
printf '#!/bin/sh\n: >ran; wc -c\n' >wrong && chmod +x wrong && cp wrong source &&
    ln -s wrong link && ln wrong twin

refuses_to_save() {
    run env PATH="$PATH:$tmp" boggle --judge --save "$@"
    check "--save $* is refused" fails 2 'would overwrite'
    check "--save $* is refused before any run" test ! -e ran
    check "--save $* leaves the source whole" cmp -s wrong source
}

refuses_to_save wrong -- ./wrong
refuses_to_save wrong -- sh ./wrong
refuses_to_save link -- sh wrong
refuses_to_save twin -- sh link
refuses_to_save "$tmp/wrong" -- wrong
refuses_to_save wrong -- sh -c 'sh wrong;'

cp "$sample" big.in
run boggle --judge --save big.in big.in -- ./wrong
check '--save over FILE says where FILE is kept' \
    rejects_and_fits 'Wrong answer' 'kept as big.in.orig'
check '--save over FILE keeps a copy of it' cmp -s big.in.orig "$sample"
check '--save over FILE writes the shrunk input' test "$(wc -l <big.in)" -eq 8
cp "${sample%/*}/every-length.in" big.in && cp big.in second.in
# shellcheck disable=SC2094 # that is the mistake under test
run boggle --judge --save big.in - -- ./wrong <big.in
check '--save over standard input takes a further name' cmp -s big.in.orig2 second.in
check '--save over standard input leaves the first copy alone' cmp -s big.in.orig "$sample"

run boggle --judge --seed 1 --save again.in -- ./wrong
run boggle --judge --seed 1 --save again.in -- ./wrong
check '--save over the very same input says that it is saved' \
    rejects_and_fits 'Wrong answer' 'saved in again.in'
check '--save over the very same input makes no copy' test ! -e again.in.orig
: >empty
run boggle --judge --seed 1 --save empty -- ./wrong
check '--save fills an empty file' cmp -s empty again.in
check '--save makes no copy of an empty file' test ! -e empty.orig

# keeps PATH ARG...: what was at PATH is then in PATH.orig, and the input is at PATH.
keeps() {
    path=$1
    cp "$path" before
    run boggle --judge --seed 1 --save "$@"
    check "--save $* keeps the file" cmp -s before "$path.orig"
    check "--save $* says where the file is kept" \
        rejects_and_fits 'Wrong answer' "kept as $path.orig"
    check "--save $* saves the input" boggle --validate "$path"
}

echo 'int main(void) {}' | tee mine.c target twin.c >private && chmod 700 private
keeps mine.c -- ./wrong
cp "$sample" lone.in
keeps lone.in -- ./wrong
tr X Y <again.in >same-size.in
keeps same-size.in -- ./wrong
cp wrong 'my script'
keeps 'my script' -- sh -c "sh 'my script'"
keeps private -- ./wrong
check 'the copy that --save makes has the same permissions' test -n "$(find private.orig -perm 700)"
ln twin.c hard
keeps hard -- ./wrong
ln -s target soft
keeps soft -- ./wrong
check '--save over a link leaves the link where it is' test -L soft
check '--save over a link makes a copy that is a file' test ! -L soft.orig

mkdir t && cp "$sample" t/1.in && echo broken >t/2.in && echo precious >t/2.out
keeps t/2.out t/1.in -- ./wrong

echo precious >taken && ln -s nowhere taken.orig
run boggle --judge --save taken -- ./wrong
check '--save does not take the name of a link that leads nowhere' grep -qx precious taken.orig2

long=$(printf '%0253d' 0) && echo precious >"$long"
run boggle --judge --save "$long" -- ./wrong
check '--save fails if the file cannot be kept' reports 2 'Wrong answer' 'could not be saved'
check '--save does not overwrite a file that cannot be kept' grep -qx precious "$long"

# No file may pass 8 or 16 KB, as if the disk were full. The report goes through a pipe.
seq 9000 | tee large >before
run sh -c "{ ulimit -f 16 && boggle --judge --save large '$sample' -- ./wrong; } 2>&1 | cat"
check '--save reports a copy that is cut short' \
    stdout_has 'cannot keep a copy of large: File too large'
check '--save removes a copy that is cut short' test ! -e large.orig
check '--save leaves the file whole if its copy is cut short' cmp -s large before

mkfifo pipe
cat pipe >piped &
run boggle --judge --seed 1 --save pipe -- ./wrong
wait $!
check '--save writes the input to a pipe' cmp -s piped again.in
check '--save leaves a pipe where it is' test -p pipe

: >failure.in
run boggle --judge -- ./wrong
check 'the advised path is a free one' stdout_has '--save failure2.in'

run boggle --judge --save no/such/folder -- true
check 'a failed save keeps the report' reports 2 'Wrong answer' 'could not be saved'
check 'a failed save does not ask for --save' stdout_lacks 'and save the input'
finish
