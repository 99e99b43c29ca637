#!/bin/sh
# --judge catches, shrinks and names the wrong solutions of tests/solutions/mistakes.txt.
# SEEDS='1 2 3' tries other seeds, and THOROUGH=1 adds the last part of that list.
. tests/cli/lib.sh

# Numbers stand alone on their lines. In every format they are the cases and the lists' lengths.
has_size() {
    awk -v problem="$problem" -v cases="$cases" -v words="$words" '
        /^[0-9]+$/ { sum += $1; if (++seen == (problem == "gcpc2013") + 1) count = $1 }
        END { exit !(count == cases && sum - count == words) }' "$tmp/saved"
}

# An input of a hundred words takes most of the shrinker's time, so on a busy machine its size is
# reached, but not proved to be the smallest.
shows_input() { stdout_has 'Smallest input' || { [ "$words" -gt 90 ] && stdout_has Input; }; }

is_named_rightly() {
    case $name in
    -) shows_input && ! grep -qE 'a solver that|not reset|other text|gave no output' "$tmp/out" ;;
    *) stdout_has "$name" ;;
    esac
}

judge() {
    case $problem in
    uva11125) run solver "$problem" --judge "$@" -- "$BUILD/solutions/marbles" "$mistake" ;;
    *) run solver "$problem" --judge "$@" -- "$BUILD/solutions/boggle" "$problem" "$mistake" ;;
    esac
}

still_fails() {
    run solver "$problem" --validate "$tmp/saved" && answers '' || return 1
    case $problem in
    uva11125) run "$BUILD/solutions/marbles" "$mistake" <"$tmp/saved" ;;
    *) run "$BUILD/solutions/boggle" "$problem" "$mistake" <"$tmp/saved" ;;
    esac
    [ "$status" -ne 0 ] || ! solver "$problem" "$tmp/saved" | cmp -s - "$tmp/out"
}

for seed in ${SEEDS:-1}; do
    while read -r problem mistake verdict cases words name <&3; do
        [ "$mistake" != THOROUGH: ] || [ -n "${THOROUGH-}" ] || break
        case $problem in \#*) continue ;; esac
        title="$problem $mistake, seed $seed"
        rm -f "$tmp/saved"
        judge --seed "$seed" --save "$tmp/saved"
        check "$title: the verdict is $verdict" rejects_and_fits "$verdict"
        check "$title: the mistake is named as the list says, or not at all" is_named_rightly
        check "$title: the input is shrunk to $cases cases and $words words" has_size
        check "$title: the saved input is legal, and still fails" still_fails
    done 3<tests/solutions/mistakes.txt
done
finish
