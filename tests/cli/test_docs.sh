#!/bin/sh
# The manuals cover every flag, and the README's examples print what it shows.
. tests/cli/lib.sh

for program in boggle marbles; do
    for flag in $("$program" --help | grep -o -- '--[a-z][a-z-]*' | sort -u); do
        check "$program.1 has $flag" grep -qE "Fl ${flag#-}( |\$)" "$BUILD/$program.1"
    done
done

# In a console block, a line that starts with $ is a command, and the lines after it are its output.
awk -v tmp="$tmp" '
    /^```/ { inside = $0 == "```console"; next }
    inside && /^\$ / { name = tmp "/example-" ++count; print substr($0, 3) >name; printf "" >(name ".out"); next }
    inside { print >(name ".out") }' README.md

mkdir "$tmp/project"
ln -s "$BUILD" "$tmp/project/build"
ln -s "$PWD/samples" "$tmp/project/samples"
for shown in "$tmp"/example-*.out; do
    run sh -c "cd '$tmp/project' && exec sh '${shown%.out}' 2>&1"
    check "$(cat "${shown%.out}")" cmp -s "$shown" "$tmp/out"
done
finish
