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
    check "the README's first commands, in $shell" test "$(tr '\n' '|' <"$tmp/made")" = 'demo|deps test|'
    end_only
done

# A copy of the Makefile, with the programs as they are built, so that a stray ~ lands there.
mkdir "$tmp/project" "$tmp/my home"
ln -s "$PWD/include" "$PWD/tests" "$PWD/Makefile" "$tmp/project"
make_at_home() { HOME="$tmp/my home" "$real_make" -C "$tmp/project" -o all BUILD="$BUILD" "$@"; }
files_made() { (cd "$tmp" && find 'my home' project -type f | sort | tr '\n' '|'); }

for setting in 'PREFIX=~/x' 'prefix=~/x' 'DESTDIR=~ PREFIX=/x' 'bindir=~/x/bin mandir=~/x/share/man'; do
    # shellcheck disable=SC2086 # it may be two settings
    run make_at_home install $setting
    check "make install $setting" test "$(files_made)" = \
        "$(printf 'my home/x/%s|' bin/boggle bin/marbles share/man/man1/boggle.1 share/man/man1/marbles.1)"
    # shellcheck disable=SC2086
    run make_at_home uninstall $setting
    check 'and make uninstall' quietly test -z "$(files_made)"
done
run make_at_home install 'PREFIX=~other/x'
check "another user's ~ is refused" stderr_has 'give ~other/x/bin as a full path'
check 'before anything is made' test "$status" -ne 0 -a -z "$(files_made)"

# A machine with no cmocka, no root and no sudo, with apt-get and then with no package manager.
mkdir "$tmp/lab"
ln -s "$(command -v cat)" "$tmp/lab/cat"
printf '#!/bin/sh\necho 1000\n' | tee "$tmp/lab/id" >"$tmp/lab/apt-get"
chmod +x "$tmp/lab/id" "$tmp/lab/apt-get"
for step in 'apt-get download' 'cmake -B build'; do
    run env PATH="$tmp/lab" COMPILE=false LIBS= PROBE="$tmp/probe" "$(command -v sh)" tests/deps.sh
    check 'make deps fails without root' test "$status" -eq 1
    check "and offers $step" stderr_has "$step"
    check 'and names the variables' stderr_has 'export CMOCKA_LIBS='
    rm -f "$tmp/lab/apt-get"
done
finish
