#!/bin/sh
# Times both programs beside the baselines, or beside PEER. `make bench` runs this, and README.md
# beside it gives the method.
. tests/cli/lib.sh

most_pairs=15
enough_seconds=4
words=${WORDS:-/usr/share/dict/words}
case ${PEER-} in '' | */*) ;; *) PEER=./$PEER ;; esac

# repeated TIMES: an input with all its cases that many times over.
repeated() {
    awk -v times="$1" 'NR == 1 { print $1 * times; next } { line[NR] = $0 }
        END { while (times--) for (i = 2; i <= NR; i++) print line[i] }'
}

# Dice boards, and distinct words of up to 8 letters, taken from generated games.
dice_boards() {
    boggle --generate --seed 2 --cases "$1" |
        awk '!NF { left = 4; next } left { printf "%s%s", $0, --left ? "" : "\n" }'
}
dice_words() {
    boggle --generate --seed 1 --cases 20000 |
        awk -v most="$1" '/^[A-Z]+$/ && length <= 8 && !seen[$0]++ && ++count <= most'
}

english_words() {
    tr -d '\r' <"$words" | grep -xE '[A-Za-z]{3,16}' | tr '[:lower:]' '[:upper:]' | sort -u
}

# 10,000 games of 100 English words on 1,000 dice boards, with up to a third of them on the board.
english_games() {
    english_words >"$tmp/list"
    dice_boards 1000 | boggle --dict "$tmp/list" --words | awk -F '\t' '
        function pick(n) { return int(rand() * n) + 1 }
        NR == FNR { list[++words] = $1; next }
        $1 != "" { board[++boards] = $3; gsub("/", "\n", board[boards]); next }
        { found[boards, ++count[boards]] = $3 }
        END {
            srand(1)
            print 10000
            for (game = 0; game < 10000; game++) {
                b = pick(boards)
                printf "\n%s\n100\n", board[b]
                split("", used)
                for (n = 0; n < 100;) {
                    word = count[b] && pick(3) == 1 ? found[b, pick(count[b])] : list[pick(words)]
                    if (!used[word]++) { print word; n++ }
                }
            }
        }' "$tmp/list" -
}

# as_gcpc2013 LIST: prints the words of that file, and the boards of standard input, in that format.
as_gcpc2013() {
    awk 'END { print NR }' "$1" && cat "$1" && echo
    awk '{ board[NR] = $0 } END {
        print NR
        for (i = 1; i <= NR; i++) { gsub(/..../, "&\n", board[i]); printf "%s%s", (i > 1 ? "\n" : ""), board[i] }
    }'
}

# big_boards COUNT SIDE
big_boards() {
    dice_boards $(($1 * $2 * $2 / 16)) | tr -d '\n' | fold -w "$2" |
        awk -v side="$2" 'NR % side == 1 { print side, side } 1'
}

# make_input PROBLEM WORKLOAD: prints it, and for --dict also writes $tmp/list.
make_input() {
    case "$1 $2" in
    *', spaces') make_input "$1" "${2%, spaces}" | sed 's/$/ /' ;;
    *', --check') make_input "$1" "${2%, --check}" ;;
    'uva11283 10,000 games') boggle --generate --seed 1 --cases 10000 ;;
    'uva11283 10,000, English') english_games ;;
    'uva11283 worst, 2 games') boggle --generate --seed 1 --kind worst --cases 2 ;;
    'algospot 50,000 cases') solver "$1" --generate --seed 1 --cases 50 | repeated 1000 ;;
    'algospot worst, 5,000 cases') solver "$1" --generate --seed 1 --kind worst | repeated 100 ;;
    'gcpc2013 full size')
        dice_words 299999 >"$tmp/list" && dice_boards 29 | as_gcpc2013 "$tmp/list"
        ;;
    'uva11125 2,999 queries') marbles --generate --seed 1 --cases 2999 ;;
    'uva11125 999,000 queries') marbles --generate --seed 1 --cases 1000 | repeated 999 ;;
    *' worst, full size') solver "$1" --generate --seed 1 --kind worst ;;
    'dict 1 board') dice_words 170000 >"$tmp/list" && dice_boards 1 ;;
    'dict 10,000 boards') dice_words 170000 >"$tmp/list" && dice_boards 10000 ;;
    'dict 10,000, English') english_words >"$tmp/list" && dice_boards 10000 ;;
    'big 10 of 64x64') dice_words 170000 >"$tmp/list" && big_boards 10 64 ;;
    'big 10 of 64x64, English') english_words >"$tmp/list" && big_boards 10 64 ;;
    'dict worst, 29 boards')
        solver gcpc2013 --generate --seed 1 --kind worst >"$tmp/whole"
        grep '^[A-Z]\{8\}$' "$tmp/whole" >"$tmp/list"
        grep '^[A-Z]\{4\}$' "$tmp/whole" | paste -d '\0' - - - -
        ;;
    esac
}

# measure SIDE COMMAND [ARG...]: keeps the output as $tmp/SIDE, and prints the seconds and KiB.
measure() {
    side=$1
    shift
    "$BUILD/bench/measure" "$@" >"$tmp/$side" 2>"$tmp/err" && tail -n 1 "$tmp/err"
}

measure_ours() {
    case $problem in
    uva11125) set -- "$BUILD/marbles" ;;
    dict | big) set -- "$BUILD/boggle" --dict "$tmp/list" ;;
    *) set -- "$BUILD/boggle" --format "$problem" ;;
    esac
    case "$problem $workload" in
    dict* | big*) measure lines "$@" && cut -f 1 "$tmp/lines" >"$tmp/ours" ;;
    # --check fails unless their output is right.
    *--check) measure report "$@" --check "$tmp/theirs" && cp "$tmp/theirs" "$tmp/ours" ;;
    *) measure ours "$@" ;;
    esac
}

measure_theirs() {
    case $problem in
    dict)
        measure lines "$BUILD/plain/gcpc2013" <"$tmp/whole" &&
            cut -d ' ' -f 1 "$tmp/lines" >"$tmp/theirs"
        ;;
    big)
        measure lines "$BUILD/bench/baseline/big_board" "$tmp/list" &&
            cut -d ' ' -f 2 "$tmp/lines" >"$tmp/theirs"
        ;;
    *) measure theirs "${PEER:-$BUILD/plain/$problem}" ;;
    esac
}

# Writes a line to $tmp/pairs for each pair of runs: seconds and KiB for them and for us.
race() {
    : >"$tmp/pairs"
    while awk -v most="$most_pairs" -v enough="$enough_seconds" \
        '{ spent += $1 } END { exit NR >= most || spent > enough }' "$tmp/pairs"; do
        theirs=$(measure_theirs <"$tmp/in") && ours=$(measure_ours <"$tmp/in") || return 1
        cmp -s "$tmp/theirs" "$tmp/ours" || return 1
        echo "$theirs $ours" >>"$tmp/pairs"
    done
}

peer_solves() {
    [ -d "samples/$1" ] &&
        solver "$1" --judge --time-limit 2 "samples/$1/statement.in" -- "$PEER" >/dev/null
}

has_english=yes
if [ ! -r "$words" ] || [ "$(english_words | wc -l)" -lt 1000 ]; then
    has_english=
    echo "The English rows are left out: $words is no list of 1,000 words or more. Give WORDS=path." >&2
fi

echo '| Problem  | Input                    |   Speed | Ours, ms | Theirs, ms | Ours, MiB | Theirs, MiB |'
echo '|----------|--------------------------|--------:|---------:|-----------:|----------:|------------:|'
while read -r problem workload <&3; do
    [ -z "${PEER-}" ] || peer_solves "$problem" || continue
    case $workload in *English*) [ -n "$has_english" ] || continue ;; esac
    make_input "$problem" "$workload" >"$tmp/in"
    [ "$problem" != dict ] || as_gcpc2013 "$tmp/list" <"$tmp/in" >"$tmp/whole"
    printf '| %-8s | %-24s | ' "$problem" "$workload"
    if race; then
        passed=$((passed + 1))
        awk '{ for (i = 1; i <= 4; i++) if (NR == 1 || $i < best[i]) best[i] = $i } END {
            ratio = best[1] / (best[3] + 1e-6)
            printf(ratio < 100 ? "%6.1fx" : "%6.0fx", ratio)
            printf " | %8.1f | %10.1f", best[3] * 1e3, best[1] * 1e3
            printf " | %9.1f | %11.1f |\n", best[4] / 1024, best[2] / 1024
        }' "$tmp/pairs"
    else
        failed=$((failed + 1))
        echo 'a run failed, took over a minute, or gave other answers'
    fi
done 3<<'EOF'
uva11283 10,000, English
uva11283 10,000, English, spaces
uva11283 10,000, English, --check
uva11283 10,000 games
uva11283 worst, 2 games
algospot 50,000 cases
algospot 50,000 cases, spaces
algospot 50,000 cases, --check
algospot worst, 5,000 cases
gcpc2013 full size
gcpc2013 full size, spaces
gcpc2013 full size, --check
gcpc2013 worst, full size
dict 1 board
dict 10,000 boards
dict 10,000, English
dict worst, 29 boards
big 10 of 64x64
big 10 of 64x64, English
uva11125 2,999 queries
uva11125 999,000 queries
uva11125 999,000 queries, spaces
uva11125 999,000 queries, --check
uva11125 worst, full size
EOF
[ $((passed + failed)) -gt 0 ] || echo "${PEER-} answers the sample of no problem" >&2
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
