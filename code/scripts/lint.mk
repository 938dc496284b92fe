# Format, lint and warnings.

C_FILES = $(sort $(call sources,code code/*/* tests plots plots/*/* chapters chapters/*/*))

.PHONY: lint lint-format lint-shell lint-gcc lint-clang
lint: lint-format lint-shell lint-gcc lint-clang $(addprefix tidy/,$(C_FILES)) ## Check format, lint and warnings

lint-format: | need-clang-format
	clang-format --dry-run --Werror $$(find code tests plots chapters -name node_modules -prune -o -name '*.[ch]' -print)

lint-shell: | need-shellcheck
	shellcheck .ci/run $$(find .ci code tests plots chapters -name node_modules -prune -o -name '*.sh' -print)

lint-gcc lint-clang: lint-%: | need-%
	@echo "  warnings $*"
	$(Q)$* $(LANGUAGE) -Iplots $(WARNINGS) -Werror -fsyntax-only $(filter-out tests/%,$(C_FILES))

tidy/%: % FORCE | need-clang-tidy need-check
	@echo "  tidy $<"
	$(Q)$(call llvm_tool,clang-tidy) --quiet $< -- $(LANGUAGE) -Itests -Iplots $(CHECK_CFLAGS) -fno-caret-diagnostics
