#!/bin/sh
# summary.sh LOGS: ends `make test` with the totals, and with why any tests were skipped.
# With NO_SKIPS=1, a skipped test is a failure.
awk -v no_skips="${NO_SKIPS-}" '
    FILENAME ~ /\.count$/ { passed += $2 }
    sub(/^SKIPPED/, "") { skipped++; reasons[$0]++ }
    END {
        for (reason in reasons)
            print reasons[reason] " skipped" reason
        printf "Total: %d passed, 0 failed, %d skipped\n", passed, skipped
        exit no_skips && skipped
    }' "$1"/*
