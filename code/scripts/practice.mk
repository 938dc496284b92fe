# The learner's practice. The project's Makefile includes this file.

next = $(firstword $(filter-out $(call up_to,$1),$(CHAPTERS)))

## practice-NN:Write one chapter's module yourself, against its suite
$(NUMBERS:%=practice-%): practice-%: FORCE | $(filter setup,$(MAKECMDGOALS))
	@$(MAKE) -s try/$(call chapter,$*) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)'

# The chapter's suite, with the learner's file in place of the book's module.
$(CHAPTERS:%=try/%): try/%: $(BUILD)/obj/tests/%.o $(TEST_SUPPORT) \
    $$(filter-out $$(call objects,$$(call module,$$*)),$$(call library,$$*))
	@PRACTICE='$(PRACTICE)' LIBS="$(CHECK_LIBS)" \
	  COMPILE='$(CC) $(LANGUAGE) -Wall $(CFLAGS) $(LDFLAGS)' \
	  NEXT='$(if $(call next,$*),chapters/$(call next,$*).md,you have written the whole book.)' \
	  sh code/scripts/practice.sh $(call module,$*) $^
