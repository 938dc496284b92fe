# The files for a judge, and the benchmarks of whole programs.

.PHONY: submit bench
ENTRIES := $(patsubst %.c,$(BUILD)/submit/%,$(notdir $(JUDGES_MAINS)))

submit: $(ENTRIES:=.c) ## Join each solution into one file, in build/submit
	@wc -c $(ENTRIES:=.c)

$(ENTRIES:=.c): $(BUILD)/submit/%: code/scripts/join.awk $(wildcard code/*/*.[ch] code/*/*/*.[ch])
	@. code/scripts/folder.sh; make_build_folder && mkdir -p $(@D)
	$(Q)LC_ALL=C awk $(JOIN_FLAGS) -f code/scripts/join.awk $(filter %/$*,$(JUDGES_MAINS)) > $@

$(ENTRIES): %: %.c $(BUILD)/flags
	$(Q)$(CC) -O2 -std=c11 $< $(LDLIBS) -o $@

$(BUILD)/race: $(BUILD)/obj/plots/bench/race.o $(PLOT_SUPPORT) $(call library,00)
	$(call link,-lm)

bench: all $(BUILD)/race $(ENTRIES) ## Time every command; TWOS= and ABBA= add your programs
	@sh plots/bench/bench.sh
