# Two Games on a String. `make help` lists the targets.
# Written for GNU make 3.81 and later.

CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
BUILD ?= build

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion \
  -Wstrict-prototypes -Wmissing-prototypes -Wvla
LANGUAGE := -std=c11 -D_DEFAULT_SOURCE -Icode
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
CHECK_CFLAGS = $$(pkg-config --cflags check)
CHECK_LIBS = $$(pkg-config --libs check)
NEED := sh code/scripts/need.sh

# A chapter is a folder code/NN-name. Its other parts share that name.
CHAPTERS := $(sort $(notdir $(wildcard code/[0-9][0-9]-*)))
number = $(firstword $(subst -, ,$1))
NUMBERS := $(foreach c,$(CHAPTERS),$(call number,$c))
chapter = $(filter $1-%,$(CHAPTERS))
up_to = $(foreach c,$(CHAPTERS),$(if $(filter $c,$(firstword $(sort $c $1))),$c))

sources = $(foreach d,$1,$(wildcard $d/*.c $d/*/*.c))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$1)
module = $(filter-out %/stage.c %/narrate.c,$(wildcard code/$1/*.c))

# All the code that a chapter may use: the shared folders, and the chapters so far.
SHARED := code/base code/io code/families
JUDGES_MAINS := $(wildcard code/*/submit/*.c)
library = $(call objects,$(call sources,$(SHARED)) \
  $(filter-out %/stage.c $(JUDGES_MAINS),$(call sources,$(addprefix code/,$(call up_to,$1)))))

EVERYTHING := $(call library,$(lastword $(CHAPTERS)))
JUDGE := $(call objects,$(call sources,code/judge))
TEST_SUPPORT := $(call objects,$(wildcard tests/support/*.c))
PLOT_SUPPORT := $(call objects,$(wildcard plots/support/*.c))
STAGES := $(NUMBERS:%=$(BUILD)/stage-%)
SUITES := $(patsubst tests/%.c,%,$(wildcard tests/*.c tests/exercises/*.c))
TOOL_SUITES := $(filter-out $(CHAPTERS) exercises/%,$(SUITES))

.PHONY: all tour setup help clean FORCE
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(STAGES) $(BUILD)/abgames ## Build every stage, and build/abgames

help: ## List the targets
	@sed -n 's/^\([a-zN-]*\):.*## /\1:/p; s/^## //p' $(filter-out %.d,$(MAKEFILE_LIST)) | \
	  awk -F: '{ printf "  %-15s %s\n", $$1, $$2 }'

setup: ## Install the tools that the goals beside it lack
	@sh code/scripts/setup.sh "$(CC)" $(filter book test-book lint,$(MAKECMDGOALS))

tour: $(STAGES) ## Walk the sample boards through every stage
	@for stage in $(STAGES); do $$stage --tour || exit; done

clean: ## Delete build/, but never practice/
	rm -rf build

# ---- Compiling

# Everything waits for this file, so `make -j setup test` installs first.
# It changes when the compiler or its flags do, and then all is rebuilt.
$(BUILD)/flags: FORCE | $(filter setup,$(MAKECMDGOALS))
	@$(NEED) $(firstword $(CC))
	@mkdir -p $(@D)
	@echo '$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)' > $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@echo "  compile $<"
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) $(LOCAL) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/obj/code/%.o: LOCAL = $(WARNINGS)
$(BUILD)/obj/plots/%.o: LOCAL = $(WARNINGS) -Iplots
$(BUILD)/obj/tests/%.o: LOCAL = -Wall -Werror=unused-variable -Itests $(CHECK_CFLAGS)
# The tuned code doesn't stop to check contracts, except under the sanitizers.
$(addprefix $(BUILD)/obj/code/,12-speed/%.o io/%.o families/%.o abgames/%.o): \
  LOCAL = $(WARNINGS) $(if $(findstring -fsanitize,$(CFLAGS)),,-DNDEBUG)
$(call objects,$(call sources,tests)): | need-check

need-%: | $(BUILD)/flags
	@$(NEED) $*

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)

define link
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) $(filter-out $(INCLUDED),$(filter %.o,$^)) $1 -o $@
endef

.SECONDARY:
.SECONDEXPANSION:

## stage-NN:Build one stage, and show its sample boards
$(NUMBERS:%=stage-%): stage-%: $(BUILD)/stage-% FORCE
	@$< --tour

$(STAGES): $(BUILD)/stage-%: $(BUILD)/obj/code/$$(call chapter,$$*)/stage.o \
    $$(call library,$$(call chapter,$$*))
	$(call link)

$(BUILD)/abgames: $(call objects,$(call sources,code/abgames)) $(JUDGE) $(EVERYTHING)
	$(call link)

# ---- Testing

.PHONY: test test-sanitized
test: $(SUITES:%=run/%) ## Run every Check suite

test-sanitized: ## The same, under AddressSanitizer and UBSan
	@$(MAKE) test BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)'

## test-NN:Run one chapter's suite, and check its exercises' answers
$(NUMBERS:%=test-%): test-%: run/$$(call chapter,$$*) run/exercises/$$(call chapter,$$*) ;

# A suite finds the programs that it runs on its PATH.
$(SUITES:%=run/%): run/%: $(BUILD)/tests/% FORCE
	@PATH="$$(cd $(BUILD) && pwd):$$PATH" $<
$(TOOL_SUITES:%=run/%): all
run/stress: $(BUILD)/flawed

$(BUILD)/flawed: $(BUILD)/obj/tests/solutions/flawed.o $(EVERYTHING)
	$(call link)

$(SUITES:%=$(BUILD)/tests/%): $(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(TEST_SUPPORT) \
    $$(if $$(filter $$*,$(TOOL_SUITES)),$(JUDGE) $(EVERYTHING),$$(call library,$$(notdir $$*)))
	$(call link,$(CHECK_LIBS))

# This suite includes the files that allocate, to make their requests fail.
$(BUILD)/tests/memory: INCLUDED = %/board.o %/memo.o %/runs.o %/split.o %/speed.o %/survivors.o

## fuzz-NAME:Fuzz the reader or the checker, for FUZZ_SECONDS (needs clang)
FUZZ_SECONDS ?= 60
fuzz-reader fuzz-checker: fuzz-%: FORCE | need-clang
	@$(MAKE) $(BUILD)/fuzz/$* BUILD=$(BUILD)/fuzz CC=clang \
	  CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link'
	$(BUILD)/fuzz/$* -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=$(BUILD)/fuzz/

$(BUILD)/reader $(BUILD)/checker: $(BUILD)/%: $(BUILD)/obj/tests/fuzz/%.o $(JUDGE) $(EVERYTHING)
	$(call link,-fsanitize=fuzzer)

# ---- The learner's workbench

PRACTICE ?= practice
include code/scripts/practice.mk

.PHONY: submit bench
ENTRIES := $(patsubst %.c,$(BUILD)/submit/%,$(notdir $(JUDGES_MAINS)))

submit: $(ENTRIES:=.c) ## Join each solution into one file, in build/submit
	@wc -c $^

$(ENTRIES:=.c): $(BUILD)/submit/%: code/scripts/join.awk $(wildcard code/*/*.[ch] code/*/*/*.[ch])
	@mkdir -p $(@D)
	@awk -f code/scripts/join.awk $(filter %/$*,$(JUDGES_MAINS)) > $@

$(ENTRIES): %: %.c $(BUILD)/flags
	@$(CC) -O2 -std=c11 $< -o $@

$(BUILD)/race: $(BUILD)/obj/plots/bench/race.o $(PLOT_SUPPORT) $(call library,00)
	$(call link,-lm)

bench: all $(BUILD)/race $(ENTRIES) ## Time every command; TWOS= and ABBA= add your programs
	@sh plots/bench/bench.sh

# ---- Installing

.PHONY: install uninstall dist
VERSION = $(shell sed -n 's/^.define VERSION "\(.*\)"/\1/p' code/abgames/main.c)

$(BUILD)/abgames.1: $(BUILD)/abgames code/scripts/man.awk
	@$< --help | awk -v version=$(VERSION) -f code/scripts/man.awk > $@

install: $(BUILD)/abgames $(BUILD)/abgames.1 ## Install abgames and its man page under PREFIX
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/man/man1"
	install -m 755 $(BUILD)/abgames "$(DESTDIR)$(PREFIX)/bin/abgames"
	install -m 644 $(BUILD)/abgames.1 "$(DESTDIR)$(PREFIX)/share/man/man1/abgames.1"

uninstall: ## Remove them
	rm -f "$(DESTDIR)$(PREFIX)/bin/abgames" "$(DESTDIR)$(PREFIX)/share/man/man1/abgames.1"

dist: ## Write build/abgames-VERSION.tar.gz
	@sh code/scripts/dist.sh abgames-$(VERSION)

# ---- Charts, figures and listings

MEASURES := $(NUMBERS:%=$(BUILD)/measure-%)
FIGURES := $(NUMBERS:%=$(BUILD)/figures-%)

$(MEASURES) $(FIGURES): $(PLOT_SUPPORT)
$(MEASURES): $(BUILD)/measure-%: $(BUILD)/obj/plots/$$(call chapter,$$*)/measure.o \
    $$(call library,$$(call chapter,$$*))
	$(call link,-lm)
$(FIGURES): $(BUILD)/figures-%: $(BUILD)/obj/plots/$$(call chapter,$$*)/figures.o \
    $$(call library,$$(call chapter,$$*))
	$(call link,-lm)

.PHONY: plots sync sync-check
SYNC := sh chapters/tools/sync.sh

# One chapter at a time, even with -j, so that timings don't disturb each other.
plots: all $(MEASURES) $(FIGURES) | need-gnuplot ## Measure and redraw every chart
	@sh plots/support/plot.sh $(CHAPTERS)
	@$(SYNC) write

plots plots-12: $(BUILD)/race $(ENTRIES)

## plots-NN:Measure and redraw one chapter's charts
$(NUMBERS:%=plots-%): plots-%: all $(BUILD)/measure-% $(BUILD)/figures-% FORCE | need-gnuplot
	@sh plots/support/plot.sh $(call chapter,$*)
	@$(SYNC) write $(call chapter,$*)

sync: all $(FIGURES) ## Rewrite what the book takes from code and from runs
	@$(SYNC) write

sync-check: all $(FIGURES) $(MEASURES) ## Verify it, and the links and rates
	@$(SYNC) check

include $(wildcard code/problems/problems.mk) chapters/web/book.mk

# ---- Lint

C_FILES = $(call sources,code code/*/* tests plots plots/*/* chapters chapters/*/*)

.PHONY: lint lint-format lint-shell lint-gcc lint-clang
lint: lint-format lint-shell lint-gcc lint-clang $$(addprefix tidy/,$$(sort $$(C_FILES))) ## Check format, lint and warnings

lint-format: | need-clang-format
	clang-format --dry-run --Werror $$(find code tests plots chapters -name node_modules -prune -o -name '*.[ch]' -print)

lint-shell: | need-shellcheck
	shellcheck .ci/run $$(find .ci code tests plots chapters -name node_modules -prune -o -name '*.sh' -print)

lint-gcc lint-clang: lint-%: | need-%
	@echo "  warnings $*"
	@$* $(LANGUAGE) -Iplots $(WARNINGS) -Werror -fsyntax-only $(filter-out tests/%,$(sort $(C_FILES)))

tidy/%: % FORCE | need-clang-tidy need-check
	@echo "  tidy $<"
	@clang-tidy --quiet $< -- $(LANGUAGE) -Itests -Iplots $(CHECK_CFLAGS) -fno-caret-diagnostics
