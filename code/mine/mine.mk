# The rules that change under MINE=1. make.sh sets YOURS to the modules that
# the learner has written, by the book's paths for them.

# Their modules may call each other in ways that the book's never do.
LANGUAGE += -D'NEEDS(c)=(void)0'
override LDLIBS += -lm
WARNINGS += -Wno-unused

# ---- Programs

# $(call private,MODE,NN-name/MODULE)
private = LC_ALL=C awk -f code/mine/tokens.awk -f code/mine/private.awk \
  $1 $2 $(BUILD)/yours/$2.c "$$PRACTICE/$(dir $2)"

compile-yours/%: $(BUILD)/obj/yours/%.o ; @:

$(BUILD)/obj/yours/%.o: LOCAL = -Wall -Wno-unused-function -iquote "$$PRACTICE/$(*D)" \
  $$($(call private,flags,$*))
$(BUILD)/obj/yours/%.o: $(BUILD)/yours/%.c $(BUILD)/flags
	$(call compile,$<,"$$PRACTICE/$*.c")

# The book's module stays beside theirs, to supply what they haven't written.
$(call objects,$(MODULES)): $(BUILD)/obj/code/%.o: $(BUILD)/whose/%.c
$(call objects,$(YOURS)): $(BUILD)/obj/code/%.o: $(BUILD)/flags
	@sh code/practice/standin.sh $(*D) code/$*.c > $(BUILD)/yours/$*.standin.c
	$(call compile,$(BUILD)/yours/$*.standin.c,code/$*.c)

# Each program learns which of its parts are the learner's.
yours_among = $(strip $(foreach m,$(YOURS),$(if $(filter $(call objects,$m),$1),$(m:code/%=%))))
BLAME = $(LANGUAGE) -DYOURS='"$(call yours_among,$^)"' code/mine/blame.c
$(call objects,code/io/quit.c): LOCAL = $(WARNINGS) -Dquit=plain_quit

# ---- For a judge

JOIN_FLAGS := -v instead=$(BUILD)/joinable

$(YOURS:%=$(BUILD)/joinable/%): $(BUILD)/joinable/code/%.c: $(BUILD)/obj/yours/%.o code/%.c \
    $(wildcard code/mine/*.awk)
	@mkdir -p $(@D)
	@. code/mine/written.sh; { [ -z "$$(functions_written $* no)" ] || \
	  awk -v names="$$(functions_written $* yes)" -f code/mine/without.awk code/$*.c; \
	  $(call private,text,$*); } > $@

$(ENTRIES:=.c): $(YOURS:%=$(BUILD)/joinable/%) $(MODULES:code/%=$(BUILD)/whose/%)

# Nothing is handed over that doesn't compile.
submit: $(ENTRIES)

# ---- Charts

# The book's line is measured afresh, on the same machine and with the same flags.
book_objects = $(foreach o,$(filter-out $(BUILD)/obj/yours/%,$1),\
  $(if $(call yours_among,$o),$(o:$(BUILD)/obj/%=$(BUILD)/obj/book/%),$o))

$(BUILD)/obj/book/%.o: %.c $(BUILD)/flags
	$(call compile,$<)

$(NUMBERS:%=$(BUILD)/book-measure-%): $(BUILD)/book-measure-%: $(BUILD)/measure-% \
    $(BUILD)/obj/plots/$$(call chapter,$$*)/measure.o $(PLOT_SUPPORT) \
    $$(call book_objects,$$(call library,$$(call chapter,$$*)))
	$(call link)

# `plots` draws the charts of the chapters that they have written.
YOUR_NUMBERS := $(foreach m,$(YOURS),$(call number,$(m:code/%=%)))
plots: $(YOUR_NUMBERS:%=$(BUILD)/book-measure-%) | need-gnuplot
	@sh code/mine/plot.sh $(foreach n,$(YOUR_NUMBERS),$(call chapter,$n))

$(NUMBERS:%=plots-%): plots-%: $(BUILD)/book-measure-% FORCE | need-gnuplot
	@sh code/mine/plot.sh $(call chapter,$*)
