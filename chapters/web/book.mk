# The web book. The project's Makefile includes this file.

WEB := chapters/web
WASM_CC ?= clang --target=wasm32-wasi
NODE_TOOLS := $(WEB)/node_modules/.bin

BRIDGE_CALLS := text_room ask_read ask_flip ask_twos ask_ring ask_reduce ask_walk
BRIDGE_SOURCES := $(wildcard $(WEB)/bridge/*.c) $(wildcard code/base/*.c) \
  code/io/reader.c code/io/scanner.c \
  $(foreach c,$(call up_to,$(call chapter,11)),$(call module,$c))

# Like $(BUILD)/flags, this waits for `setup`; but it needs no native compiler.
.PHONY: book book-tools test-book lint-web
book-tools: | $(filter setup,$(MAKECMDGOALS))
	@$(NEED) pandoc
	@WASM_CC='$(WASM_CC)' $(NEED) wasm-toolchain

$(BUILD)/bridge.wasm: $(BRIDGE_SOURCES) $(wildcard $(WEB)/bridge/*.h code/*/*.h) \
    $(WEB)/book.mk | book-tools
	@echo "  compile $@"
	@mkdir -p $(@D)
	@$(WASM_CC) $(LANGUAGE) $(WARNINGS) -DNDEBUG -Os -mexec-model=reactor -Wl,--strip-all \
	  $(BRIDGE_CALLS:%=-Wl,--export=%) $(BRIDGE_SOURCES) -o $@

book: $(BUILD)/bridge.wasm | book-tools ## Build the web book: build/book/index.html
	@sh $(WEB)/build.sh $< $(BUILD)/book

lint-web: | need-node need-node-modules
	$(NODE_TOOLS)/eslint --config $(WEB)/eslint.config.js $(WEB) tests/web
	$(NODE_TOOLS)/prettier --log-level warn --check $(WEB)/js tests/web
	$(NODE_TOOLS)/tsc --project $(WEB)

test-book: book $(BUILD)/abgames lint-web | need-chromium ## Try it in a browser, and lint its scripts
	@. code/scripts/tools.sh; CHROMIUM=$$(find_chromium) BUILD=$(BUILD) \
	  node --test tests/web/*.test.mjs
