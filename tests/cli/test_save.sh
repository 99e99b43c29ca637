#!/bin/sh
# --save destroys nothing.
. tests/cli/lib.sh

sample=$PWD/samples/uva11283/statement.in
cd "$tmp" || exit 2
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
