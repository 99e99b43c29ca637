#!/bin/sh
# Installs cmocka, unless a program can already be built with it. `make deps` runs this.
set -eu

has_cmocka() {
    # shellcheck disable=SC2086 # each variable holds several words
    printf '#include <%s.h>\n' setjmp stdarg stddef stdint cmocka |
        { cat && echo 'int main(void) { return 0; }'; } |
        $COMPILE -x c - -o "$PROBE" $LIBS 2>/dev/null
}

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
    elif has brew; then
        brew install cmocka
    fi
}

explain_home_install() {
    printf '\n%s\n' 'The tests need cmocka 1.1 or later, and it could not be installed for the system.'
    if has apt-get; then
        cat <<'END'
Unpack it in ~/cmocka instead, which needs no root:

  (mkdir -p ~/cmocka && cd ~/cmocka && apt-get download libcmocka-dev libcmocka0 &&
    for package in *.deb; do dpkg -x "$package" .; done)
END
    else
        cat <<'END'
Get its source from https://cmocka.org instead, and in that folder run this, which needs no root:

  cmake -B build -DCMAKE_INSTALL_PREFIX="$HOME/cmocka" && cmake --build build --target install
END
    fi
    cat <<'END'

Then tell make where it is, and try again from this folder:

  cmocka=$(dirname "$(find ~/cmocka -name libcmocka.so -o -name libcmocka.dylib)")
  export CMOCKA_CFLAGS="-isystem $HOME/cmocka/include -isystem $HOME/cmocka/usr/include"
  export CMOCKA_LIBS="-L$cmocka -Wl,-rpath,$cmocka -lcmocka"
  make deps test

END
}

has_cmocka || { install_cmocka && has_cmocka; } || { explain_home_install >&2 && exit 1; }
