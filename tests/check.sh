#!/bin/sh
# check.sh LOG COMMAND [ARG...]: runs one test program for `make test`, and prints a line with its
# count. If it fails, prints all that it said. Output is held back, so that two programs do not mix.
log=$1
shift
"$@" >"$log" 2>&1 || {
    cat "$log"
    echo "FAILED: ${log##*/}"
    exit 1
}

# cmocka prints a line for each test, and a script prints its own count.
awk -v name="${log##*/}" '
    /^\[ +OK +\]/ { count++ }
    / passed, 0 failed$/ { count = $2 }
    /^skipped/ { note = "; " $0 }
    END { printf "  %-18s %4d passed%s\n", name, count, note }' "$log" | tee "$log.count"
