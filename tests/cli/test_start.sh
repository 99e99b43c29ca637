#!/bin/sh
# A new user's first commands work as they are written, in each shell.
. tests/cli/lib.sh

unset MAKEFLAGS MAKELEVEL MFLAGS CMOCKA_CFLAGS CMOCKA_LIBS
real_make=$(command -v "${MAKE:-make}")

# Only an interactive zsh takes a # for an argument, and it must not find this test's terminal.
paste_into() { "$BUILD/solutions/wrapper" session "$@" <"$tmp/pasted"; }

# This make notes its arguments, and only checks that the real one knows them.
mkdir "$tmp/dry"
printf '#!/bin/sh\n"%s" -n BUILD="%s" MAKE=true "$@" >/dev/null && echo "$*" >>"%s"\n' \
    "$real_make" "$BUILD" "$tmp/made" >"$tmp/dry/make"
chmod +x "$tmp/dry/make"
awk '/^```/ && inside { exit } inside; /^```sh/ { inside = 1 }' README.md >"$tmp/pasted"
for shell in sh bash 'zsh -f -i'; do
    only_with "${shell%% *}" command -v "${shell%% *}"
    : >"$tmp/made"
    # shellcheck disable=SC2086 # it holds the shell's flags too
    run paste_into env PATH="$tmp/dry:$PATH" $shell
    check "the README's first commands work in $shell" \
        test "$(tr '\n' '|' <"$tmp/made")" = 'demo|deps test|'
    end_only
done

# A copy of the Makefile, with the programs as they are built, so that a stray ~ lands there.
mkdir "$tmp/project" "$tmp/my home"
ln -s "$PWD/include" "$PWD/tests" "$PWD/Makefile" "$tmp/project"
make_at_home() { HOME="$tmp/my home" "$real_make" -C "$tmp/project" -o all BUILD="$BUILD" "$@"; }
files_made() { (cd "$tmp" && find 'my home' project -type f | sort | tr '\n' '|'); }

installed=$(printf 'my home/x/%s|' bin/boggle bin/marbles \
    share/man/man1/boggle.1 share/man/man1/marbles.1)
for setting in 'PREFIX=~/x' 'prefix=~/x' 'DESTDIR=~ PREFIX=/x' \
    'bindir=~/x/bin mandir=~/x/share/man'; do
    # shellcheck disable=SC2086 # it may be two settings
    run make_at_home install $setting
    check "make install $setting puts the files under the home folder" test "$(files_made)" = \
        "$installed"
    # shellcheck disable=SC2086
    run make_at_home uninstall $setting
    check "make uninstall $setting removes every file" quietly test -z "$(files_made)"
done
chmod 700 "$tmp/my home/x/bin"
run make_at_home install 'PREFIX=~/x'
check 'make install keeps a private folder private' \
    quietly test -n "$(find "$tmp/my home/x/bin" -prune -perm 700)"
rm -r "$tmp/my home/x"
run make_at_home install 'PREFIX=~other/x'
check "another user's ~ is refused" stderr_has 'give ~other/x/bin as a full path'
check "another user's ~ is refused before anything is made" \
    test "$status" -ne 0 -a -z "$(files_made)"

# A machine whose only package manager is an apt-get that notes its use. Its compiler has no cmocka.
mkdir "$tmp/lab"
ln -s "$(command -v cat)" "$(command -v grep)" "$tmp/lab"
printf '#!/bin/sh\n: >"%s"\n' "$tmp/installing" >"$tmp/lab/apt-get"
printf '#!/bin/sh\n! grep -q cmocka\n' >"$tmp/lab/cc"
chmod +x "$tmp/lab/apt-get" "$tmp/lab/cc"

# make_deps USER_ID COMPILER
make_deps() {
    printf '#!/bin/sh\necho %s\n' "$1" >"$tmp/lab/id" && chmod +x "$tmp/lab/id"
    run env PATH="$tmp/lab" COMPILE="$2 -O2" LIBS= PROBE="$tmp/probe" "$(command -v sh)" \
        tests/deps.sh
}

make_deps 0 no-such-cc
check 'make deps with no compiler names the compiler' stderr_has 'The compiler, no-such-cc, cannot'
check 'make deps with no compiler fails, and installs nothing' \
    test "$status" -eq 1 -a ! -e "$tmp/installing"
make_deps 0 cc
check 'make deps as root runs the package manager' test -e "$tmp/installing"
for step in 'apt-get download' 'cmake -B build'; do
    make_deps 1000 cc
    check "make deps fails without root, where it offers $step" test "$status" -eq 1
    check "make deps without root offers $step" stderr_has "$step"
    rm -f "$tmp/lab/apt-get"
done

# The same machine as FreeBSD has it. Its packages go under /usr/local, where its compiler
# does not look.
cp "$tmp/err" "$tmp/advice"
printf '#!/bin/sh\necho "$*" >"%s"\n' "$tmp/installing" >"$tmp/lab/pkg" && chmod +x "$tmp/lab/pkg"
make_deps 0 cc
check 'make deps on FreeBSD runs pkg' grep -qx 'install -y cmocka' "$tmp/installing"
mkdir "$tmp/freebsd" && printf '#!/bin/sh\necho FreeBSD\n' >"$tmp/freebsd/uname" &&
    chmod +x "$tmp/freebsd/uname"
run env PATH="$tmp/freebsd:$PATH" "$real_make" -n BUILD="$BUILD" deps
check "make on FreeBSD looks for cmocka's header under /usr/local" \
    stdout_has '-isystem /usr/local/include'
check "make on FreeBSD looks for cmocka's library under /usr/local" stdout_has '-L/usr/local/lib'

# The source is in the very folder that cmocka is installed in, and so holds a second library.
cmocka=$tmp/home/.local/cmocka
mkdir -p "$cmocka/build/src" "$cmocka/lib" && : >"$cmocka/build/src/libcmocka.so" &&
    : >"$cmocka/lib/libcmocka.so"
advice=$(sed -n '/^  cmocka=/,/CMOCKA_LIBS/p' "$tmp/advice")
run env HOME="$tmp/home" sh -c "$advice; echo \"\$CMOCKA_LIBS\""
check 'the advice of make deps names the folder of a library' quietly stdout_has "-L$cmocka/"
check 'the advice of make deps names only one' test "$(wc -l <"$tmp/out")" -eq 1
finish
