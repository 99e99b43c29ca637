#!/bin/sh
# run.sh BUILD SECONDS [PARSER...]: fuzzes each parser in turn, from samples/. `make fuzz`
# runs this. An input that fails is left in BUILD, and FUZZ_PARSER=NAME BUILD/fuzzer FILE
# repeats the failure.
set -eu

build=$1
seconds=$2
shift 2
[ $# -gt 0 ] || set -- uva11283 algospot gcpc2013 uva11125 list boards output options

for parser; do
    mkdir -p "$build/corpus/$parser"
    seeds=samples/$parser
    [ -d "$seeds" ] || seeds=samples
    if ! FUZZ_PARSER=$parser "$build/fuzzer" -seed="${FUZZ_SEED:-0}" -max_total_time="$seconds" \
        -max_len=6000 -timeout=10 -dict=tests/fuzz/tokens.dict -artifact_prefix="$build/$parser-" \
        "$build/corpus/$parser" "$seeds" 2>"$build/$parser.log"; then
        tail -n 40 "$build/$parser.log"
        exit 1
    fi
    echo "$parser: $(tail -n 1 "$build/$parser.log")"
done
