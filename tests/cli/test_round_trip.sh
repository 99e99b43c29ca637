#!/bin/sh
# A round trip for --save: for every verdict, the saved file gets that verdict again.
. tests/cli/lib.sh

# round_trip VERDICT SCRIPT [FLAG...]
round_trip() {
    verdict=$1 script=$2
    shift 2
    rm -f "$tmp/saved"
    judge_sh "$script" --save "$tmp/saved" "$@" "$tmp/input"
    check "$problem: $script gets $verdict, and its input is saved" \
        rejects_and_fits "$verdict" 'is saved in'
    judge_sh "$script" "$@" "$tmp/saved"
    check "$problem: $script gets $verdict again on the saved input" rejects_and_fits "$verdict"
}

for folder in $folders; do
    problem=${folder#samples/}
    cp "$folder/statement.in" "$tmp/input"
    case $problem in
    gcpc2013) bad_spacing="sed 's/[A-Z]/& /'" ;; # its real judge forgives a blank line
    *) bad_spacing='{ cat; echo; }' ;;
    esac
    round_trip 'Presentation error' "$(reference_command "$problem") | $bad_spacing"
    round_trip 'Wrong answer' "$(reference_command "$problem") | sed '\$s/\$/0/'"
    round_trip 'Runtime error' "[ \$($(reference_command "$problem") | wc -l) -lt 2 ]"
done

problem=uva11283
minimal_input "$problem" >"$tmp/input"
round_trip 'Wrong answer' "$endless_output"
round_trip 'Memory limit exceeded' \
    "$(reference_command "$problem"); '$BUILD/solutions/wrapper' stack true" --memory-limit 8

# It hangs on two games or more, so each of them passes alone.
cp samples/$problem/statement.in "$tmp/input"
round_trip 'Time limit exceeded' "[ \$(boggle | wc -l) -lt 2 ] || sleep 9" --time-limit 0.1

# One query hangs, and can be saved alone. Then it takes two, and both must be.
problem=uva11125
printf '3\n2 3 3\n2 6 6\n2 4 4\n' >"$tmp/input"
round_trip 'Time limit exceeded' "$(flawed $problem hangs)" --time-limit 0.1
round_trip 'Time limit exceeded' "[ \$(grep -cE '3 3|4 4') -lt 2 ] || sleep 9" --time-limit 0.2
finish
