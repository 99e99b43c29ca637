#!/bin/sh
# Fails if a folder includes a header of a later layer, if one program includes the other's, or if
# source files call each other in a circle. It reads the objects that `make` has built.
status=0

# Each argument is a layer, and may not use those after it.
check_order() {
    while [ $# -gt 1 ]; do
        layer=$1
        shift
        if [ ! -d "src/$layer" ] && [ ! -f "include/$layer.h" ]; then
            echo "there is no layer $layer"
            status=1
        fi
        for later; do
            if grep -rsn "^#include \"$later" "src/$layer" "src/$layer.c" "include/$layer" \
                "include/$layer.h" | grep .; then
                echo "$layer may not use $later"
                status=1
            fi
        done
    done
}

check_order base input process practice cli boggle marbles
check_order marbles boggle
check_order marbles/practice marbles/uva11125
check_order boggle/solve boggle/wordlist boggle/statement boggle/practice boggle/formats \
    boggle/dict boggle/guess

# Prints "user owner" for each symbol that one object needs from another; tsort fails on a circle.
find build/obj/src -name '*.o' -exec nm -AgP {} + | awk '
    $3 == "U" { users[++count] = $1; symbols[count] = $2; next }
    { owner[$2] = $1 }
    END {
        for (i = 1; i <= count; i++)
            if (symbols[i] in owner)
                print users[i], owner[symbols[i]]
    }' >build/calls.txt
[ -s build/calls.txt ] || status=1
tsort build/calls.txt >/dev/null || status=1
exit $status
