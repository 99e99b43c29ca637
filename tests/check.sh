#!/bin/sh
# check.sh LOG COMMAND [ARG...]: runs one test program for `make test`, and prints a line with its
# count. If it fails, prints all that it said. Output is held back, so that two programs do not mix.
log=$1
shift

# cmocka prints a line for each test, and a script prints its own count. Having none is a failure.
count() {
    awk -v name="${log##*/}" '
        /^\[ +OK +\]/ { passed++ }
        / passed, 0 failed$/ { passed = $2 }
        /^SKIPPED/ { skipped++ }
        END {
            printf "  %-18s %4d passed%s\n", name, passed, skipped ? ", " skipped " skipped" : ""
            exit passed + skipped == 0
        }' "$log"
}

# A fault that sets some process spinning is to fail its test, and not hang it.
# shellcheck disable=SC3045 # POSIX has had -t since 2024, and every sh had it before
ulimit -t 120

if "$@" >"$log" 2>&1 && count >"$log.count"; then
    cat "$log.count"
else
    cat "$log"
    echo "FAILED: ${log##*/}"
    exit 1
fi
