#!/bin/sh
# The archive builds without git, installs under a path with spaces, works there, and uninstalls.
. tests/cli/lib.sh

make -s dist BUILD="$tmp/dist" && tar -xzf "$tmp"/dist/boggle-*.tar.gz -C "$tmp" || exit 1
stage="$tmp/a stage"
installed="$stage/my prefix"

in_archive() { (cd "$tmp"/boggle-* && make -s "$1" BUILD=build DESTDIR="$stage" "$2=/my prefix"); }

check 'make install works in the archive' in_archive install prefix
run "$installed/bin/boggle" samples/uva11283/statement.in
check 'the installed boggle runs' answers_as samples/uva11283/statement.out
run "$installed/bin/marbles" samples/uva11125/statement.in
check 'the installed marbles runs' answers_as samples/uva11125/statement.out
for program in boggle marbles; do
    check "$program.1 is installed" cmp "$BUILD/$program.1" "$installed/share/man/man1/$program.1"
done
check 'make uninstall works in the archive' in_archive uninstall prefix
check 'make uninstall leaves no file' test -z "$(find "$stage" ! -type d)"
check 'make install takes PREFIX' in_archive install PREFIX
check 'PREFIX means the same as prefix' test -x "$installed/bin/boggle"
finish
