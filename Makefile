# `make` builds both programs with nothing but a C compiler. The other targets:
#   demo  deps  test  install  uninstall  dist  bench  fuzz  coverage  clean
# V=1 shows the commands. It needs GNU make, 3.81 or later.

# Unless its loops are aligned, the trie search gains or loses a tenth with any change to other code.
CFLAGS ?= -O2 -falign-loops=64
PREFIX ?= /usr/local
prefix ?= $(PREFIX)
bindir ?= $(prefix)/bin
mandir ?= $(prefix)/share/man

# All output goes here. A build with other flags takes a folder of its own.
BUILD = build

VERSION := $(shell sed -n 's/^.define RELEASE "\([0-9.]*\)".*/\1/p' include/cli/job.h)
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wformat=2 -Wundef -Wvla -Wwrite-strings
# POSIX.1-2008 with its XSI part. macOS hides a process's peak memory without its own macro.
LANGUAGE = -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64 -Iinclude

# A recipe that starts with $(call brief,WHAT) prints a short line, or with -s none.
ifneq ($(V),1)
SILENT := $(findstring s,$(filter-out --%,$(firstword -$(MAKEFLAGS))))
brief = @$(if $(SILENT),,printf '  %-4s %s\n' $(1) $(patsubst $(BUILD)/obj/%,%,$@);)
endif

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(sort $(wildcard $(1))))
SHARED := $(call objects,src/base/*.c src/input/*.c src/process/*.c src/practice/*.c src/cli/*.c src/cli/*/*.c)
BOGGLE := $(call objects,src/boggle/*.c src/boggle/*/*.c)
MARBLES := $(call objects,src/marbles/*.c src/marbles/*/*.c)
PROGRAMS = $(BUILD)/boggle $(BUILD)/marbles
MANUALS = $(PROGRAMS:=.1)
# macOS keeps iconv outside its libc. Any other such system needs `make LDLIBS=-liconv`.
LDLIBS += $(if $(filter Darwin,$(shell uname)),-liconv)
LINK = $(call brief,LINK) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

.PHONY: all demo install uninstall dist clean
.DELETE_ON_ERROR:

all: $(PROGRAMS) $(MANUALS)

$(BUILD)/boggle: $(BOGGLE) $(SHARED)
	$(LINK)

$(BUILD)/marbles: $(MARBLES) $(SHARED)
	$(LINK)

# Each ".so FILE" line of a manual stands for a part that both manuals share, with PROGRAM for
# the name.
$(BUILD)/%.1: src/%/manual.mdoc $(wildcard src/cli/*.mdoc)
	@mkdir -p $(@D)
	$(call brief,MAN) awk '$$1 != ".so" { print; next } \
		{ while ((getline line <$$2) > 0) { gsub(/PROGRAM/, "$*", line); print line } }' $< >$@

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(call brief,CC) $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

demo: all
	@show() { printf '\n$$ cat %s\n' "$$2"; cat "$$2"; printf '\n$$ %s < %s\n' "$$1" "$$2"; $$1 <"$$2"; }; \
	show $(BUILD)/boggle samples/uva11283/statement.in && \
	show '$(BUILD)/boggle --format algospot' samples/algospot/statement.in && \
	show '$(BUILD)/boggle --format gcpc2013' samples/gcpc2013/statement.in && \
	show $(BUILD)/marbles samples/uva11125/statement.in

# zsh and dash leave the ~ of PREFIX=~/.local as it is, and it would become a folder of that name.
in_home = $(if $(filter ~/%,$(1)),$(patsubst ~/%,$(HOME)/%,$(1)),$(error give $(1) as a full path))
expanded = $(if $(filter ~%,$(firstword $(1))),$(call in_home,$(1)),$(1))
BIN = $(call expanded,$(DESTDIR)$(call expanded,$(bindir)))
MAN = $(call expanded,$(DESTDIR)$(call expanded,$(mandir)))/man1

# `install -d` would change the mode of a folder that is already there.
install: all
	umask 022 && mkdir -p "$(BIN)" "$(MAN)"
	install -m 755 $(PROGRAMS) "$(BIN)"
	install -m 644 $(MANUALS) "$(MAN)"

uninstall:
	rm -f "$(BIN)/boggle" "$(BIN)/marbles" "$(MAN)/boggle.1" "$(MAN)/marbles.1"

DIST = boggle-$(VERSION)

dist:
	rm -rf "$(BUILD)/$(DIST)"
	mkdir -p $(BUILD)/$(DIST)
	cp -R Makefile README.md include samples src tests .ci .clang-format .clang-tidy $(BUILD)/$(DIST)
	cd $(BUILD) && tar -czf $(DIST).tar.gz $(DIST) && rm -rf "$(DIST)"

include tests/tests.mk

clean:
	rm -rf $(BUILD)

-include $(wildcard $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
