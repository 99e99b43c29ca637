#!/bin/sh
# Prints the line coverage of src/ from the build in $1, and fails below 95%. `make
# coverage` runs this.
set -eu

find "$1/obj/src" -name '*.gcno' -exec gcov -n {} + | awk -F "[':% ]+" '
    /^File/ { file = $2 }
    /^Lines executed/ && file ~ /^src\// {
        if ($3 < 100) printf "%6.1f%%  %s\n", $3, file
        covered += $3 * $5 / 100
        lines += $5
    }
    /^Lines executed/ { file = "" }
    END {
        if (!lines) exit 1
        printf "%6.1f%%  of %d lines in src/\n", 100 * covered / lines, lines
        exit covered < 0.95 * lines
    }'
