# The learner's practice. The scripts are in code/practice/.

PRACTICE_GOALS := $(NUMBERS:%=practice-%)
MAKE_PROGRAM := $(MAKE)
PRACTISE = CC='$(CC)' SANITIZE='$(SANITIZE)' MAKE_PROGRAM='$(MAKE_PROGRAM)' sh

.PHONY: practice watch practising $(PRACTICE_GOALS)
practice watch practising: | $(BUILD)/flags

## practice-NN:Write one chapter's module yourself, a function at a time
$(PRACTICE_GOALS): practising
	@:

# One recipe takes all the chapters asked for, in turn, since they share
# objects and the screen.
practising: | need-check
	@$(PRACTISE) code/practice/practice.sh \
	  $(patsubst practice-%,%,$(filter $(PRACTICE_GOALS),$(MAKECMDGOALS)))

practice: | $(if $(filter $(PRACTICE_GOALS),$(MAKECMDGOALS)),practising) ## Show how far you have come, and what is next
	@$(PRACTISE) code/practice/progress.sh

watch: | need-check ## Test your current chapter again at every save
	@$(PRACTISE) code/practice/watch.sh

# ---- The kit: what a learner's file is linked with

TUTOR := $(call objects,$(wildcard tests/tutor/*.c)) \
  $(filter-out %/main.o %/shell.o,$(TEST_SUPPORT))

# The book's module, for the functions that the learner has yet to write.
$(CHAPTERS:%=$(BUILD)/standin/%.o): $(BUILD)/standin/%.o: code/practice/standin.sh \
    $$(call objects,$$(call module,$$*))
	@mkdir -p $(@D)
	@sh $< $* $(call module,$*) > $(@:.o=.c)
	$(Q)$(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) -c $(@:.o=.c) -o $@

# Three lines: the compiler's command, the objects, and the libraries.
$(CHAPTERS:%=$(BUILD)/%.kit): $(BUILD)/%.kit: $(BUILD)/obj/tests/%.o $(TUTOR) $(BUILD)/standin/%.o \
    $$(filter-out $$(call objects,$$(call module,$$*)),$$(call library,$$*))
	@printf '%s\n' '$(CC) $(LANGUAGE) -Wall $(CPPFLAGS) $(CFLAGS)' '$^' "$(LDFLAGS) $(CHECK_LIBS)" > $@

# ---- A suite that fails on purpose, to test the harness's reports

run/harness $(BUILD)/passed/harness: $(BUILD)/failing
$(BUILD)/failing: $(BUILD)/obj/tests/failing/failing.o $(TEST_SUPPORT) $(call library,00)
	$(call link,$(CHECK_LIBS))
