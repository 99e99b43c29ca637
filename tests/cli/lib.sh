# Shared by the command-line tests, which run from the project's root with BUILD set.
# Most of their time goes on starting processes, so the commonest helpers keep to the shell's
# built-in commands where they can.
# shellcheck shell=sh

: "${BUILD:=build}"
case $BUILD in
/*) ;;
*) BUILD=$PWD/$BUILD ;;
esac
PATH=$BUILD:$PATH
LC_ALL=C
export LC_ALL
exec </dev/null

tmp=$(mktemp -d) || exit 2
trap 'rm -rf "$tmp"' EXIT
# The problems that tests/solutions/ can answer. Tests that suit a new format too take samples/*.
# shellcheck disable=SC2034 # the scripts that read this file use it
folders='samples/uva11283 samples/algospot samples/gcpc2013 samples/uva11125'
checked=0
passed=0
failed=0
lacking=

# lines TEXT: prints the text, in which | is a line end and printf's escapes work.
lines() {
    lines_left=$1
    while contains "$lines_left" '|'; do
        printf '%b\n' "${lines_left%%|*}"
        lines_left=${lines_left#*|}
    done
    printf '%b' "$lines_left"
}

# copies COUNT TEXT
copies() { awk 'BEGIN { for (i = 0; i < ARGV[1]; i++) printf "%s", ARGV[2] }' "$@"; }

# contains TEXT PART
contains() {
    case $1 in
    *"$2"*) [ -n "$2" ] ;;
    *) false ;;
    esac
}

# solver PROBLEM [ARG...]: runs the program for a folder of samples/.
solver() {
    solver_problem=$1
    shift
    case $solver_problem in
    uva11125) marbles "$@" ;;
    *) boggle --format "$solver_problem" "$@" ;;
    esac
}

# reference_command PROBLEM: prints the same as a command line, to be part of a solution
# written in sh.
reference_command() {
    case $1 in
    uva11125) echo marbles ;;
    *) echo "boggle --format $1" ;;
    esac
}

# flawed PROBLEM MISTAKE: the same for the solution in tests/solutions/ that makes that mistake.
flawed() {
    case $1 in
    uva11125) echo "'$BUILD/solutions/marbles' $2" ;;
    *) echo "'$BUILD/solutions/boggle' $1 $2" ;;
    esac
}

# minimal_input PROBLEM: prints an input that leaves little to shrink, for solutions whose
# runs are costly.
minimal_input() {
    case $1 in
    uva11283) lines '1||XXXX|XXXX|XXXX|XXXX|1|AAA|' ;;
    algospot) lines '1|XXXXX|XXXXX|XXXXX|XXXXX|XXXXX|1|A|' ;;
    gcpc2013) lines '2|A|B||2|AXXX|XXXX|XXXX|XXXX||AXXX|XXXX|XXXX|XXXX|' ;;
    uva11125) lines '1|1 0|' ;;
    esac
}

# Long lines reach the output limit with far less work than short ones.
# shellcheck disable=SC2034 # the scripts that read this file use it
endless_output="yes 'more, and more, and more, and more, and more, and more, and more, and more'"

# judge [ARG...]: runs --judge for $problem, on inputs of modest size.
judge() { run solver "${problem:?}" --judge --seed 1 --kind random "$@"; }

# judge_sh SCRIPT [ARG...]: the same for a solution written in sh.
judge_sh() {
    judge_script=$1
    shift
    judge "$@" -- sh -c "$judge_script"
}

# run COMMAND [ARG...]: keeps its output, errors and status for the checks below.
run() {
    [ -z "$lacking" ] || return 0
    "$@" >"$tmp/out" 2>"$tmp/err"
    status=$?
}

# given TEXT COMMAND [ARG...]: the same, with the lines of TEXT as input.
given() {
    lines "$1" >"$tmp/in"
    shift
    run "$@" <"$tmp/in"
}

# check CLAIM COMMAND [ARG...]: one test, which passes if the command does. A failure prints the
# claim, so that must make sense alone, and then the command and what was wrong.
check() {
    check_name=$1
    shift
    checked=$((checked + 1))
    reason=
    if [ -n "$lacking" ]; then
        echo "SKIPPED for want of $lacking"
    elif [ $# -gt 0 ] && "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAILED: %s (status %s)\n' "$check_name" "${status-none}"
        printf '  wanted: %s\n' "$*"
        [ -z "$reason" ] || printf '  but: %s\n' "$reason"
        head -n 30 "$tmp/out" "$tmp/err" 2>/dev/null
    fi
}

# because REASON: fails. A helper that asserts several things says with this which did not hold.
because() {
    reason=$1
    return 1
}

# only_with WHAT COMMAND [ARG...]: unless the command shows that the machine has this, nothing is
# run up to the next end_only, and each check counts as skipped.
only_with() {
    lacking=$1
    shift
    if "$@" >/dev/null 2>&1; then lacking=; fi
}
end_only() { lacking=; }
only_on_linux() { only_with Linux test "$(uname)" = Linux; }

# Any file has the empty string, and an empty one lacks everything. So neither passes.
has() { [ -n "$2" ] && grep -qF -- "$2" "$1"; }
stdout_lacks() { [ -s "$tmp/out" ] && ! has "$tmp/out" "$1"; }
stderr_lacks() { [ -s "$tmp/err" ] && ! has "$tmp/err" "$1"; }
marks_no_line() { [ -s "$tmp/out" ] && ! grep -q '^>' "$tmp/out"; }

status_is() { [ "$status" -eq "$1" ] || because "the exit status is not $1"; }
stderr_is_empty() { [ ! -s "$tmp/err" ] || because 'standard error is not empty'; }
stdout_has() { has "$tmp/out" "$1" || because "standard output lacks: $1"; }
stderr_has() { has "$tmp/err" "$1" || because "standard error lacks: $1"; }
stdout_is() {
    lines "$1" >"$tmp/wanted"
    cmp -s "$tmp/wanted" "$tmp/out" || because "standard output is not: $1"
}

# quietly COMMAND [ARG...]: the status is 0, standard error is empty, and the command holds.
quietly() { status_is 0 && stderr_is_empty && "$@"; }
answers() { quietly stdout_is "$1"; }
answers_as() { quietly cmp -s "$1" "$tmp/out"; }

# one_message TEXT: standard error is one whole line, which has the text.
one_message() {
    { IFS= read -r only_line && ! read -r _; } <"$tmp/err" ||
        because 'standard error is not one whole line' || return 1
    contains "$only_line" "$1" || because "standard error lacks: $1"
}

# fails STATUS MESSAGE [OUTPUT]
fails() { status_is "$1" && one_message "$2" && stdout_is "${3-}"; }

# answers_with_note NOTE OUTPUT
answers_with_note() { status_is 0 && one_message "$1" && stdout_is "$2"; }

# Prints the output without the paths of this test's folders, whose lengths differ between machines.
without_paths() {
    FOLDERS="$tmp/|$BUILD/" awk 'BEGIN { count = split(ENVIRON["FOLDERS"], folders, "|") } {
        for (i = 1; i <= count; i++)
            while (at = index($0, folders[i]))
                $0 = substr($0, 1, at - 1) substr($0, at + length(folders[i]))
        print
    }' "$tmp/out"
}

# On a screen of 80 by 24, with the shell's prompt in its last row, a failure shows its verdict and
# all of its help. The verdict's line is the first that is no summary of a set.
fits_screen() {
    without_paths | fold -w 80 | awk '
        !verdict && /^[A-Z][a-z ]*(answer|error|exceeded): / && !/ files? failed/ { verdict = $0 }
        $0 == verdict { verdict_row = NR }
        /^(The problem is|The usual causes|To look for|To repeat|Also,)/ && !help { help = NR }
        END { exit !(verdict && NR - verdict_row < 23 && help > verdict_row) }' ||
        because 'the verdict and the help are not both on the last screen'
}

# starts_with PATTERN: standard output starts with a match of that shell pattern.
# shellcheck disable=SC2295 # the pattern is not to be quoted
starts_with() {
    { IFS= read -r first_line <"$tmp/out" && [ "${first_line#$1}" != "$first_line" ]; } ||
        because "the first line does not start with: $1"
}

# reports STATUS START [TEXT]: a report whose first line has that start, and which shows the text.
reports() { status_is "$1" && starts_with "$2" && { [ $# -eq 2 ] || stdout_has "$3"; }; }

# rejects_and_fits START [TEXT]: such a report with status 1, which also fits the screen.
rejects_and_fits() { reports 1 "$@" && fits_screen; }

# shows TITLE TEXT: the report's part with that title is exactly the text, in which | is a line end.
shows() {
    awk -v title="$1" '
        $0 == title ":" { inside = 1; next }
        inside && /^[A-Z]/ { exit }
        inside && $0 == "" { gap = gap "|"; next }
        inside { printf "%s%s|", gap, $0; gap = "" }' "$tmp/out" >"$tmp/part"
    [ "$(cat "$tmp/part")" = "$2|" ] || because "that part is: $(cat "$tmp/part")"
}

# causes_are PATTERN: the list of usual causes matches that shell pattern, with a |
# after each cause.
causes_are() {
    listed=$(sed -n '/^The usual causes/,$s/^  - //p' "$tmp/out" | tr '\n' '|')
    # A * could match several causes, so their number must be the same too.
    # shellcheck disable=SC2254 # the pattern is not to be quoted
    case $listed in
    $1) [ "$(echo "$listed" | tr -cd '|')" = "$(echo "$1" | tr -cd '|')" ] ;;
    *) false ;;
    esac || because "the causes are: $listed"
}

# await COMMAND [ARG...]: tries it until it succeeds, for up to twenty seconds.
await() {
    [ -z "$lacking" ] || return 0
    for _ in $(seq 1000); do
        "$@" && return
        sleep 0.02
    done
    return 1
}

# within FLAG AMOUNT COMMAND [ARG...]: runs the command under that ulimit.
within() { (ulimit "$1" "$2" && shift 2 && exec "$@"); }

finish() {
    printf '%s: %d passed, %d failed\n' "$(basename "$0" .sh)" "$passed" "$failed"
    [ "$failed" -eq 0 ] && [ "$checked" -gt 0 ]
}
