# The stages and abgames, and how any file is compiled.

.PHONY: all tour setup help clean

# A chapter may have more programs: code/NN-name/KIND/stage.c is stage-NN-KIND.
side_stage = $(BUILD)/stage-$(call number,$(word 2,$(subst /, ,$1)))-$(word 3,$(subst /, ,$1))
SIDE_STAGES := $(foreach s,$(wildcard code/[0-9][0-9]-*/*/stage.c),$(call side_stage,$s))
side_stages_of = $(filter $(BUILD)/stage-$1-%,$(SIDE_STAGES))

all: $(STAGES) $(SIDE_STAGES) $(BUILD)/abgames ## Build every stage, and build/abgames

help: ## List the targets
	@sed -n 's/^\([a-zN-]*\):.*## /\1:/p; s/^## //p' $(filter %.mk,$(MAKEFILE_LIST)) Makefile | \
	  awk -F: '{ printf "  %-15s %s\n", $$1, substr($$0, length($$1) + 2) }'

setup: ## Install the tools that the goals beside it lack
	@sh code/scripts/setup.sh "$(CC)" $(filter book pdf test-book lint problems,$(MAKECMDGOALS))

tour: $(STAGES) ## Walk the sample boards through every stage
	@for stage in $(STAGES); do $$stage --tour || exit; done

clean: ## Delete build/, but never practice/
	@. code/scripts/folder.sh; delete_build_folder

# Nothing may be built while the folder is being deleted.
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

# $(call remember,TEXT) writes the text to the target, unless it is there
# already. So what depends on the target is rebuilt when the text changes.
define remember
	@. code/scripts/folder.sh; make_build_folder && text='$(subst ','\'',$1)' && \
	  { [ "$$text" = "$$(cat $@ 2>/dev/null)" ] || printf '%s\n' "$$text" > $@; }
endef

# Everything waits for this file, so `make -j setup test` installs first.
$(BUILD)/flags: FORCE | $(filter setup,$(MAKECMDGOALS))
	@$(NEED) $(firstword $(CC))
	$(call remember,$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(LDLIBS))

need-%: | $(BUILD)/flags
	@$(NEED) $*

# $(call compile,FILE), or $(call compile,FILE,NAME) to announce it by another name
define compile
	@echo "  compile" $(or $2,$1)
	@mkdir -p $(@D)
	$(Q)$(CC) $(LANGUAGE) $(LOCAL) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $1 -o $@
endef

# $(call link,LIBRARIES)
define link
	@mkdir -p $(@D)
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) $(filter-out $(INCLUDED),$(filter %.o,$^)) $(BLAME) $1 $(LDLIBS) -o $@
endef

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	$(call compile,$<)

$(BUILD)/obj/code/%.o: LOCAL = $(WARNINGS)
$(BUILD)/obj/plots/%.o: LOCAL = $(WARNINGS) -Iplots
$(BUILD)/obj/tests/%.o: LOCAL = -Wall -Werror=unused-variable -Itests $(CHECK_CFLAGS)
# The tuned code doesn't stop to check contracts, except under the sanitizers.
$(addprefix $(BUILD)/obj/code/,12-speed/%.o io/%.o families/%.o abgames/%.o): \
  LOCAL = $(WARNINGS) $(if $(findstring -fsanitize,$(CFLAGS)),,-DNDEBUG)

-include $(wildcard $(addprefix $(BUILD)/obj/,*/*.d */*/*.d */*/*/*.d */*/*/*/*.d))

## stage-NN:Build one stage, and show its sample boards
$(NUMBERS:%=stage-%): stage-%: $(BUILD)/stage-% $$(call side_stages_of,$$*) FORCE
	@$< --tour

$(STAGES): $(BUILD)/stage-%: $(BUILD)/obj/code/$$(call chapter,$$*)/stage.o \
    $$(call library,$$(call chapter,$$*))
	$(call link)

$(SIDE_STAGES): $(BUILD)/stage-%: \
    $(BUILD)/obj/code/$$(call chapter,$$(call number,$$*))/$$(lastword $$(subst -, ,$$*))/stage.o \
    $$(call library,$$(call chapter,$$(call number,$$*)))
	$(call link)

# $(call if_links,FLAG) is the flag, if the compiler can link a program with it.
if_links = $(shell echo 'int main(void) { return 0; }' | \
  $(CC) $(CFLAGS) $(LDFLAGS) $1 -x c - -x none $(LDLIBS) -o /dev/null 2>/dev/null && echo $1)

# Two costs show on short jobs: loading the shared C library, and the calls
# from file to file that every board makes. So abgames is linked statically,
# and these files are compiled again, as one. TUNING= does neither.
# The narration is among them since it calls fast_value, which is inlined
# only when the compiler can see all its callers.
TUNING ?= $(if $(WITH_YOURS)$(findstring -fsanitize,$(CFLAGS)),,\
  $(call if_links,-static) $(call if_links,-flto))
EVERY_BOARD = $(if $(filter -flto,$(TUNING)),$(addprefix code/,abgames/answers.c io/input.c \
  io/reader.c 05-ring/ring.c 10-records/records.c 12-speed/speed.c 12-speed/narrate.c))

$(BUILD)/abgames: INCLUDED = $(call objects,$(EVERY_BOARD))
$(BUILD)/abgames: $(call objects,$(call sources,code/abgames)) $(JUDGE) $(EVERYTHING)
	$(call link,$(LANGUAGE) $(CPPFLAGS) -DNDEBUG $(TUNING) $(EVERY_BOARD))
