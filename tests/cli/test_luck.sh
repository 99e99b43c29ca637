#!/bin/sh
# No solution of tests/solutions/luck.txt can be accepted by luck. Each must fail on an input that
# --judge tries whatever the seed, or on the list of full size. SEEDS='3 4 5' tries other seeds.
. tests/cli/lib.sh

# record SEED: keeps the inputs that --judge tries in a folder, named by checksum,
# with their answers.
record() {
    mkdir "$tmp/$problem-$1"
    # shellcheck disable=SC2086 # it is two words or none
    solver "$problem" --judge --seed "$1" $kind -- sh -c "cd '$tmp/$problem-$1' && cat >input &&
        name=\$(cksum <input | tr -d ' ') && mv input \$name.in &&
        $(reference_command "$problem") \$name.in | tee \$name.out" >/dev/null
}

fails_on_one_of() {
    for input; do
        "$BUILD/solutions/boggle" "$problem" "$mistake" <"$input" | cmp -s - "${input%.in}.out" ||
            return 0
    done
    return 1
}

passes_all() { [ $# -gt 0 ] && ! fails_on_one_of "$@"; }

for problem in uva11283 algospot gcpc2013; do
    # The solution takes seconds on the full list of gcpc2013, so only a thorough test tries that
    # list. The inputs that need no seed come with every --kind.
    kind=
    [ "$problem" != gcpc2013 ] || [ -n "${THOROUGH-}" ] || kind='--kind random'
    record 0
    for seed in ${SEEDS:-1}; do
        record "$seed"
        set --
        for input in "$tmp/$problem-$seed"/*.in; do
            [ ! -e "$tmp/$problem-0/${input##*/}" ] || set -- "$@" "$input"
        done
        mistake=
        check "$problem: the solution with no mistake passes the $# inputs that need no seed" \
            passes_all "$@"

        while read -r mistake problems <&3; do
            case "$mistake: $problems" in
            \#*) ;;
            full-list-*)
                if [ -z "$kind" ]; then
                    check "$problem $mistake fails with seed $seed" \
                        fails_on_one_of "$tmp/$problem-$seed"/*.in
                fi
                ;;
            *"$problem"*) check "$problem $mistake fails on an input that needs no seed" \
                fails_on_one_of "$@" ;;
            esac
        done 3<tests/solutions/luck.txt
        rm -r "${tmp:?}/$problem-$seed"
    done
done
finish
