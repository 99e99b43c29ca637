#!/bin/sh
# Installs cmocka, unless a program can already be built with it. `make deps` runs this.
set -eu

# builds FLAGS: whether the compiler can make a program of the C on standard input.
builds() {
    # shellcheck disable=SC2086 # each variable holds several words
    { cat && echo 'int main(void) { return 0; }'; } | $COMPILE -x c - -o "$PROBE" $1 2>/dev/null
}

has_compiler() { echo '#include <stdio.h>' | builds ''; }
has_cmocka() { printf '#include <%s.h>\n' setjmp stdarg stddef stdint cmocka | builds "$LIBS"; }

has() { command -v "$1" >/dev/null; }

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else has sudo && sudo "$@"; fi
}

install_cmocka() {
    if has apt-get; then
        as_root apt-get install -y libcmocka-dev ||
            { as_root apt-get update && as_root apt-get install -y libcmocka-dev; }
    elif has dnf; then
        as_root dnf install -y libcmocka-devel
    elif has apk; then
        as_root apk add cmocka-dev
    elif has pacman; then
        as_root pacman -S --needed --noconfirm cmocka
    elif has pkg; then
        as_root pkg install -y cmocka
    elif has brew; then
        brew install cmocka
    fi
}

explain_home_install() {
    printf '\n%s\n' 'The tests need cmocka 1.1 or later, and it could not be installed for the system.'
    if has apt-get; then
        cat <<'END'
Unpack it in ~/.local/cmocka instead, which needs no root:

  (mkdir -p ~/.local/cmocka && cd ~/.local/cmocka && apt-get download libcmocka-dev libcmocka0 &&
    for package in *.deb; do dpkg -x "$package" .; done)
END
    else
        cat <<'END'
Get its source from https://cmocka.org instead, and in that folder run this, which needs no root:

  cmake -B build -DCMAKE_INSTALL_PREFIX="$HOME/.local/cmocka" && cmake --build build --target install
END
    fi
    cat <<'END'

Then tell make where it is, and try again from this folder:

  cmocka=$HOME/.local/cmocka
  lib=$(dirname "$(find "$cmocka" -name libcmocka.so -o -name libcmocka.dylib | head -n 1)")
  export CMOCKA_CFLAGS="-isystem $cmocka/include -isystem $cmocka/usr/include"
  export CMOCKA_LIBS="-L$lib -Wl,-rpath,$lib -lcmocka"
  make deps test

END
}

if ! has_compiler; then
    echo "The compiler, ${COMPILE%% *}, cannot build a C program. Install a C compiler and the C" >&2
    echo "library's headers, or name another compiler with CC=NAME, and then try again." >&2
    exit 1
fi
has_cmocka || { install_cmocka && has_cmocka; } || { explain_home_install >&2 && exit 1; }
