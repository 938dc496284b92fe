# What writes to the book: charts, figures, listings and transcripts.

MEASURES := $(NUMBERS:%=$(BUILD)/measure-%)
FIGURES := $(NUMBERS:%=$(BUILD)/figures-%)

$(MEASURES): $(BUILD)/measure-%: $(BUILD)/obj/plots/$$(call chapter,$$*)/measure.o \
    $(PLOT_SUPPORT) $$(call library,$$(call chapter,$$*))
	$(call link,-lm)
$(FIGURES): $(BUILD)/figures-%: $(BUILD)/obj/plots/$$(call chapter,$$*)/figures.o \
    $(PLOT_SUPPORT) $$(call library,$$(call chapter,$$*))
	$(call link,-lm)

.PHONY: plots sync sync-check
SYNC := sh chapters/tools/sync.sh

# A stage is trusted once its suite passes, and those of the chapters that it builds on.
trusted = $(addprefix $(BUILD)/passed/,$(call up_to,$1))

# A learner's charts have their rules in code/mine/mine.mk.
ifndef WITH_YOURS

# One chapter at a time, even with -j, so that timings don't disturb each other.
plots: $(CHAPTERS:%=$(BUILD)/passed/%) $(MEASURES) $(FIGURES) | need-gnuplot ## Measure and redraw every chart
	@sh plots/support/plot.sh $(CHAPTERS)
	@$(SYNC) plots $(CHAPTERS)

## plots-NN:Measure and redraw one chapter's charts
$(NUMBERS:%=plots-%): plots-%: $$(call trusted,$$(call chapter,$$*)) \
    $(BUILD)/measure-% $(BUILD)/figures-% FORCE | need-gnuplot
	@sh plots/support/plot.sh $(call chapter,$*)
	@$(SYNC) plots $(call chapter,$*)

# These chapters time whole programs too.
plots $(foreach s,$(wildcard plots/*/processes.sh),plots-$(call number,$(s:plots/%=%))): \
  all $(BUILD)/race $(ENTRIES)

sync: all $(FIGURES) $(addprefix $(BUILD)/passed/,$(CHAPTERS) $(TOOL_SUITES)) ## Rewrite what the book takes from code and from runs
	@$(SYNC) write

sync-check: all $(FIGURES) $(MEASURES) ## Verify it, and the links, rates and pictures
	@$(SYNC) check

endif
