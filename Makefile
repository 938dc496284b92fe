# Two Games on a String. `make help` lists the targets.
# Written for GNU make 3.81 and later. This file names the book's parts,
# and includes a file of rules for each job.

CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
BUILD ?= build
PRACTICE ?= practice
export BUILD PRACTICE

# Only code/mine/make.sh sets these, never the environment.
WITH_YOURS :=
YOURS :=

ifneq ($(words $(BUILD)),1)
$(error BUILD must name one folder, with no space in it)
endif

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion \
  -Wstrict-prototypes -Wmissing-prototypes -Wvla
LANGUAGE := -std=c11 -D_DEFAULT_SOURCE -Icode
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
CHECK_CFLAGS = $$(pkg-config --cflags check)
CHECK_LIBS = $$(pkg-config --libs check)
NEED := sh code/scripts/need.sh
llvm_tool = $$(. code/scripts/tools.sh; llvm_tool $1)

# Starts a command that only V=1 shows.
Q := $(if $(filter-out 0,$(V)),,@)

# A chapter is a folder code/NN-name. Its other parts share that name.
CHAPTERS := $(sort $(notdir $(wildcard code/[0-9][0-9]-*)))
number = $(firstword $(subst -, ,$1))
NUMBERS := $(foreach c,$(CHAPTERS),$(call number,$c))
chapter = $(filter $1-%,$(CHAPTERS))
up_to = $(foreach c,$(CHAPTERS),$(if $(filter $c,$(firstword $(sort $c $1))),$c))

sources = $(foreach d,$1,$(wildcard $d/*.c $d/*/*.c))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$1)
module = $(filter-out %/stage.c %/narrate.c,$(wildcard code/$1/*.c))
MODULES := $(foreach c,$(CHAPTERS),$(call module,$c))

# All the code that a chapter may use: the shared folders, and the chapters so
# far. Under MINE=1, that includes the modules that the learner has written.
SHARED := code/base code/io code/families
JUDGES_MAINS := $(wildcard code/*/submit/*.c)
library = $(call objects,$(call sources,$(SHARED)) \
  $(filter-out %/stage.c $(JUDGES_MAINS),$(call sources,$(addprefix code/,$(call up_to,$1)))) \
  $(patsubst code/%,yours/%,$(filter $(foreach c,$(call up_to,$1),code/$c/%),$(YOURS))))

EVERYTHING := $(call library,$(lastword $(CHAPTERS)))
JUDGE := $(call objects,$(call sources,code/judge))
TEST_SUPPORT := $(call objects,$(wildcard tests/support/*.c))
PLOT_SUPPORT := $(call objects,$(wildcard plots/support/*.c))
STAGES := $(NUMBERS:%=$(BUILD)/stage-%)
SUITES := $(patsubst tests/%.c,%,$(wildcard tests/*.c tests/exercises/*.c))
TOOL_SUITES := $(filter-out $(CHAPTERS) exercises/%,$(SUITES))

.PHONY: FORCE
.DELETE_ON_ERROR:
.SUFFIXES:
.SECONDARY:
.SECONDEXPANSION:

ifneq ($(filter-out 0,$(MINE)),)
# The script finds the learner's modules, and runs make again with them.
.PHONY: with-mine $(MAKECMDGOALS)
$(or $(MAKECMDGOALS),all): with-mine ; @:
with-mine:
	@MAKE='$(MAKE)' MODULES='$(MODULES)' sh code/mine/make.sh $(or $(MAKECMDGOALS),all)
else
include code/scripts/compile.mk
include code/scripts/test.mk
include code/scripts/practice.mk
include code/scripts/submit.mk
include code/scripts/install.mk
include code/scripts/plots.mk
include $(wildcard code/problems/problems.mk)
include chapters/web/book.mk
include code/scripts/lint.mk
include $(if $(WITH_YOURS),code/mine/mine.mk)
endif

## MINE=1:Your modules, in all, tour, stage, test, plots, submit or bench
## V=1:With any target, shows the compiler's commands
