# The targets that check and measure. The Makefile includes this.

# The packages of FreeBSD and of Homebrew are not on the compiler's own paths.
PACKAGES = $(if $(filter FreeBSD,$(shell uname)),/usr/local,$(shell brew --prefix 2>/dev/null))
CMOCKA_CFLAGS ?= $(if $(PACKAGES),-isystem $(PACKAGES)/include)
CMOCKA_LIBS ?= $(if $(PACKAGES),-L$(PACKAGES)/lib) -lcmocka

LIBRARY := $(filter-out %/main.o,$(SHARED) $(BOGGLE) $(MARBLES))
UNIT_OBJECTS := $(call objects,tests/unit/*.c tests/unit/*/*.c)
UNITS := $(patsubst tests/unit/%.c,$(BUILD)/unit/%,$(wildcard tests/unit/*/test_*.c))
SOLUTIONS := $(patsubst tests/%.c,$(BUILD)/%,$(wildcard tests/solutions/*.c))
BENCH_TOOLS := $(patsubst tests/%.c,$(BUILD)/%,$(wildcard tests/bench/*.c tests/bench/baseline/*.c))
PLAIN := $(patsubst samples/%/solution.c,$(BUILD)/plain/%,$(wildcard samples/*/solution.c))
SCRIPTS := $(wildcard tests/cli/test_*.sh)
CHECKS := $(addprefix check-,$(notdir $(UNITS) $(SCRIPTS)))

.PHONY: deps test checks coverage fuzz bench

deps:
	@mkdir -p $(BUILD)
	@COMPILE='$(CC) $(CPPFLAGS) $(CMOCKA_CFLAGS)' LIBS='$(LDFLAGS) $(CMOCKA_LIBS)' \
		PROBE=$(BUILD)/cmocka-probe sh tests/deps.sh

test: $(filter deps,$(MAKECMDGOALS))
	@rm -rf $(BUILD)/logs
	@$(MAKE) --no-print-directory $(JOBS) checks
	@sh tests/summary.sh $(BUILD)/logs

# The tests are independent, so they share the processors unless -j says otherwise. There are four
# jobs more for the first four, which mostly wait. The longest start first, so that none ends alone.
PROCESSORS = $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
JOBS = $(if $(findstring -j,$(MAKEFLAGS)),,-j$(shell expr $(PROCESSORS) + 4))

LONGEST = time_budget slow slow_cases clock round_trip mistakes evidence verdicts hard_verdicts runner dict docs judge help last_screen
checks: $(LONGEST:%=check-test_%.sh) $(CHECKS)

# Some scripts run make, which must be this one: on the BSDs, GNU make is called gmake.
CHECK = mkdir -p $(BUILD)/logs && BUILD=$(BUILD) MAKE='$(MAKE)' sh tests/check.sh $(BUILD)/logs/$(@:check-%=%)

check-%.sh: $(PROGRAMS) $(MANUALS) $(SOLUTIONS) $(PLAIN) $(BENCH_TOOLS)
	@$(CHECK) sh tests/cli/$*.sh

$(foreach unit,$(UNITS),$(eval check-$(notdir $(unit)): $(unit) ; @$$(CHECK) $$<))

$(UNIT_OBJECTS): LANGUAGE += -Itests/unit $(CMOCKA_CFLAGS)

$(UNITS): $(BUILD)/unit/%: $(BUILD)/obj/tests/unit/%.o $(call objects,tests/unit/*.c) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) $(CMOCKA_LIBS)

# These are no part of the product, so they take none of its build's instrumentation.
$(SOLUTIONS) $(BENCH_TOOLS): $(BUILD)/%: tests/%.c
	@mkdir -p $(@D)
	$(call brief,CC) $(CC) $(LANGUAGE) $(WARNINGS) -O2 -pthread -o $@ $<

$(PLAIN): $(BUILD)/plain/%: samples/%/solution.c
	@mkdir -p $(@D)
	$(call brief,CC) $(CC) -std=c11 $(WARNINGS) -O2 -o $@ $<

coverage: $(PROGRAMS) $(SOLUTIONS)
	rm -rf $(BUILD)/coverage
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/coverage BARE_BUILD=$(BUILD) CC=gcc \
		CFLAGS='-O0 --coverage' test
	@sh tests/coverage.sh $(BUILD)/coverage

FUZZ_CC = clang
FUZZ_SECONDS = 300
FUZZ_FLAGS = -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

fuzz:
	@$(MAKE) --no-print-directory $(JOBS) BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' CFLAGS='$(FUZZ_FLAGS)' \
		$(BUILD)/fuzz/fuzzer
	@sh tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_PARSERS)

$(call objects,tests/fuzz/*.c): LANGUAGE += -Itests/unit

$(BUILD)/fuzzer: $(call objects,tests/fuzz/*.c tests/unit/marbles_problem.c) $(LIBRARY)
	$(LINK) -fsanitize=fuzzer

bench: $(PROGRAMS) $(PLAIN) $(BENCH_TOOLS)
	@BUILD=$(BUILD) PEER="$(PEER)" WORDS="$(WORDS)" sh tests/bench/run.sh
