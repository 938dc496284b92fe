# The problem packages, and the sample submissions that go in them.

# code/problems/GAME/VERDICT/NAME.c is $(BUILD)/solutions/GAME/VERDICT/NAME.
SUBMISSIONS := $(wildcard code/problems/*/*/*.c)
SOLUTIONS := $(SUBMISSIONS:code/problems/%.c=$(BUILD)/solutions/%)

$(SOLUTIONS): $(BUILD)/solutions/%: $(BUILD)/obj/code/problems/%.o $(EVERYTHING)
	$(call link)

# The suite tries the ones that it names, and .ci/problems.sh tries them all.
run/stress $(BUILD)/passed/stress: $(addprefix $(BUILD)/solutions/, \
  $(shell grep -oE '(twos|abba)/[a-z_]+/[a-z-]+' tests/stress.c))

# Each game's validators, linked in the usual way for tests/problems.c.
VALIDATORS := $(foreach g,twos abba,$(BUILD)/validators/$g/input $(BUILD)/validators/$g/output)

$(VALIDATORS): $(BUILD)/validators/%: $(BUILD)/obj/code/problems/%.o \
    $(BUILD)/obj/code/problems/validate_$$(notdir $$*).o $(JUDGE) $(EVERYTHING)
	$(call link)

run/problems $(BUILD)/passed/problems: $(VALIDATORS)

$(BUILD)/write-data: $(BUILD)/obj/code/problems/write_data.o $(JUDGE) $(EVERYTHING)
	$(call link)

.PHONY: problems solutions
solutions: $(SOLUTIONS) ## Build the packages' sample submissions, in build/solutions

problems: $(BUILD)/abgames $(BUILD)/write-data $(ENTRIES:=.c) | need-zip ## Write a package for a contest system, for each game
	@sh code/problems/package.sh twos $(filter $(BUILD)/submit/twos%,$(ENTRIES:=.c))
	@sh code/problems/package.sh abba $(filter $(BUILD)/submit/abba%,$(ENTRIES:=.c))
