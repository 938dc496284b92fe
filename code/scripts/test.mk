# The Check suites, and the fuzzers.

# The other suites pin choices that the book's modules make, which a
# learner's are free to make otherwise.
RUN_SUITES := $(if $(WITH_YOURS),$(CHAPTERS),$(SUITES))

.PHONY: test test-sanitized
test: $(RUN_SUITES:%=run/%) ## Run every Check suite

test-sanitized: FORCE | $(BUILD)/flags ## The same, under AddressSanitizer and UBSan
	@CC='$(CC)' $(NEED) sanitizers
	@$(MAKE) test BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)'

## test-NN:Run one chapter's suite, and check its exercises' answers
$(NUMBERS:%=test-%): test-%: \
  $$(addprefix run/,$$(filter $$(call chapter,$$*) exercises/$$(call chapter,$$*),$(RUN_SUITES))) ;

# A suite finds the programs that it runs on its PATH.
RUN_SUITE = PATH="$$(cd $(BUILD) && pwd):$$PATH" $<

$(SUITES:%=run/%): run/%: $(BUILD)/tests/% FORCE
	@$(RUN_SUITE)

# What writes to the book waits for these files. Each says that a suite has
# passed, whole, since its code last changed.
$(SUITES:%=$(BUILD)/passed/%): $(BUILD)/passed/%: $(BUILD)/tests/%
	@unset CK_RUN_CASE CK_RUN_SUITE CK_INCLUDE_TAGS CK_EXCLUDE_TAGS; $(RUN_SUITE) || \
	  { echo "tests/$*.c fails, so the book is left as it is." >&2; exit 1; }
	@mkdir -p $(@D) && touch $@

$(TOOL_SUITES:%=run/%) $(TOOL_SUITES:%=$(BUILD)/passed/%): $(STAGES) $(SIDE_STAGES) $(BUILD)/abgames

$(call objects,$(call sources,tests)): | need-check

$(SUITES:%=$(BUILD)/tests/%): $(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(TEST_SUPPORT) \
    $$(if $$(filter $$*,$(TOOL_SUITES)),$(JUDGE) $(EVERYTHING),$$(call library,$$(notdir $$*)))
	$(call link,$(CHECK_LIBS))

# This suite includes the files that allocate, to make their requests fail.
$(BUILD)/tests/memory: INCLUDED = \
  $(call objects,$(shell sed -n 's|^.include "\(.*\.c\)".*|code/\1|p' tests/memory.c))

## fuzz-NAME:Fuzz the reader or the checker, for FUZZ_SECONDS (needs clang)
FUZZ_SECONDS ?= 60
fuzz-reader fuzz-checker: fuzz-%: FORCE | need-clang need-clang-sanitizers
	@$(MAKE) $(BUILD)/fuzz/$* BUILD=$(BUILD)/fuzz CC=$(call llvm_tool,clang) \
	  CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link'
	$(BUILD)/fuzz/$* -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=$(BUILD)/fuzz/

$(BUILD)/reader $(BUILD)/checker: $(BUILD)/%: $(BUILD)/obj/tests/fuzz/%.o $(JUDGE) $(EVERYTHING)
	$(call link,-fsanitize=fuzzer)
