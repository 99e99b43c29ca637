#!/bin/sh
# What `make test` concludes: no check passes on nothing, and none is skipped in silence.
. tests/cli/lib.sh

# suite CHECKS: runs a script of these checks as `make test` would.
suite() {
    rm -rf "$tmp/logs" && mkdir "$tmp/logs"
    sh tests/check.sh "$tmp/logs/test" sh -c ". tests/cli/lib.sh; $1; finish" &&
        NO_SKIPS=$no_skips sh tests/summary.sh "$tmp/logs"
}

no_skips=
skips_two='check a true; only_with perl false; check b false; check c false; end_only; check d true'
run suite "$skips_two"
check 'skipped tests are counted' quietly stdout_has 'Total: 2 passed, 0 failed, 2 skipped'
check 'the summary says why tests were skipped' stdout_has '2 skipped for want of perl'
no_skips=1
run suite "$skips_two"
check 'NO_SKIPS makes a skipped test a failure' test "$status" -eq 1
run suite 'only_with perl true; check a true; end_only'
check 'a test that has what it needs is run' \
    quietly stdout_has 'Total: 1 passed, 0 failed, 0 skipped'

while IFS= read -r checks <&3; do
    run suite "$checks"
    check "$checks is a failure" stdout_has 'FAILED: test'
done 3<<'EOF'
:
check a false
check a
run true; check a stdout_lacks x
run true; check a stderr_lacks x
run true; check a marks_no_line
run echo x; check a stdout_has ""
run echo x; check a reports 0 x ""
run sh -c "echo x >&2"; check a stderr_has ""
run sh -c "echo x >&2"; check a one_message ""
run sh -c "echo x >&2"; check a one_message "?"
run sh -c "echo x >&2; echo x >&2"; check a one_message x
run sh -c "printf x >&2"; check a one_message x
run lines "yx|x|"; check a reports 0 x
run true; check a reports 0 "*"
run echo x; check a answers x
run echo x; check a answers "x||"
EOF

# Each row is the reason that a failure must give, and a program that prints a report.
while IFS=: read -r why program <&3; do
    run suite "run sh -c '$program'; check a rejects_and_fits Wrong problem"
    check "a failure says that $why" stdout_has "but: $why"
done 3<<'EOF'
the exit status is not 1:echo Wrong problem
the first line does not start with:echo Right problem; false
standard output lacks:echo Wrong; false
the verdict and the help are not both:echo Wrong answer: x; seq 30; echo The problem is; false
EOF

printf '\n*\t\n\nb' >"$tmp/spelled"
run lines '|*\t||b'
check "a test's text has a line end for each bar, and printf's escapes" answers_as "$tmp/spelled"
run sh tests/check.sh "$tmp/logs/test" true
check 'a program with no tests is a failure' test "$status $(cat "$tmp/out")" = '1 FAILED: test'
finish
