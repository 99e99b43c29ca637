#!/bin/sh
# Fails if a folder includes a header of a later layer, or if one program includes the other's.
status=0

# Each argument is a layer, and may not use those after it.
check_order() {
    while [ $# -gt 1 ]; do
        layer=$1
        shift
        for later; do
            if grep -rsn "^#include \"$later" "src/$layer" "src/$layer.c" "include/$layer" "include/$layer.h" | grep .; then
                echo "$layer may not use $later"
                status=1
            fi
        done
    done
}

check_order base input process practice cli boggle marbles
check_order marbles boggle
check_order boggle/solve boggle/wordlist boggle/game boggle/practice boggle/formats
exit $status
