# The web book. The project's Makefile includes this file.

WEB := chapters/web
export WASM_CC
NODE_TOOLS := $(WEB)/node_modules/.bin

BRIDGE_CALLS := text_room ask_limits ask_twos ask_ring ask_row ask_reduce ask_walk
BRIDGE_SOURCES := $(wildcard $(WEB)/bridge/*.c) $(wildcard code/base/*.c) \
  $(foreach c,$(call up_to,$(call chapter,11)),$(call module,$c))

# Like $(BUILD)/flags, this waits for `setup`; but it needs no native compiler.
.PHONY: book book-tools test-book lint-web
book-tools: | $(filter setup,$(MAKECMDGOALS))
	@$(NEED) pandoc
	@$(NEED) gnuplot
	@$(NEED) wasm-toolchain

$(BUILD)/bridge.flags: FORCE | book-tools
	$(call remember,$(WASM_CC) $(LANGUAGE) $(WARNINGS))

$(BUILD)/bridge.wasm: $(BRIDGE_SOURCES) $(wildcard $(WEB)/bridge/*.h code/*/*.h) \
    $(WEB)/book.mk $(BUILD)/bridge.flags
	@echo "  compile $@"
	$(Q)$$(. code/scripts/tools.sh; find_wasm_cc) $(LANGUAGE) $(WARNINGS) \
	  -DNDEBUG -Os -mexec-model=reactor -Wl,--strip-all \
	  $(BRIDGE_CALLS:%=-Wl,--export=%) $(BRIDGE_SOURCES) -o $@

book: $(BUILD)/bridge.wasm | book-tools ## Build the web book: build/book/index.html
	@sh $(WEB)/build.sh $< $(BUILD)/book

include $(wildcard $(WEB)/pdf/pdf.mk)

lint-web: | need-node need-node-modules
	$(NODE_TOOLS)/eslint --config $(WEB)/eslint.config.js $(WEB) tests/web
	$(NODE_TOOLS)/prettier --log-level warn --check $(WEB)/js tests/web
	$(NODE_TOOLS)/tsc --project $(WEB)

# Firefox opens every page, plays every figure and goes Back. The rest try the
# book's own logic and markup, which one browser is enough for.
FIREFOX_TESTS := $(wildcard tests/web/figures*.test.mjs) \
  tests/web/pages.test.mjs tests/web/pages-history.test.mjs
BROWSER_TESTS := node --test --test-concurrency=2

test-book: book $(BUILD)/abgames $(BUILD)/stage-08 lint-web | need-chromium need-firefox ## Try it in two browsers, and lint its scripts
	@. code/scripts/tools.sh; FIREFOX= CHROMIUM=$$(find_chromium) $(BROWSER_TESTS) tests/web/*.test.mjs
	@. code/scripts/tools.sh; FIREFOX=$$(find_firefox) $(BROWSER_TESTS) $(FIREFOX_TESTS)
