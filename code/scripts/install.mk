# Installing abgames, and packing the book.

.PHONY: install install-built uninstall dist
VERSION = $(shell sed -n 's/^.define VERSION "\(.*\)"/\1/p' code/abgames/*.[ch])

$(BUILD)/abgames.1: $(BUILD)/abgames code/scripts/man.awk
	@$< --help | awk -v version=$(VERSION) -f code/scripts/man.awk > $@

# Under sudo, this is someone else's folder, and root's files in it would
# stop their next `make`. So the build happens in a folder that then goes.
ifeq ($(if $(filter install,$(MAKECMDGOALS)),$(shell test -O . || echo guest)),guest)
install: | $(filter setup,$(MAKECMDGOALS))
	@away=$$(mktemp -d build.XXXXXX) && trap 'rm -rf $$away' EXIT && \
	  trap 'exit 130' HUP INT PIPE TERM && $(MAKE) install-built BUILD=$$away
else
install: install-built ## Install abgames and its man page under PREFIX
endif

install-built: $(BUILD)/abgames $(BUILD)/abgames.1
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/man/man1"
	install -m 755 $(BUILD)/abgames "$(DESTDIR)$(PREFIX)/bin/abgames"
	install -m 644 $(BUILD)/abgames.1 "$(DESTDIR)$(PREFIX)/share/man/man1/abgames.1"

uninstall: ## Remove them
	rm -f "$(DESTDIR)$(PREFIX)/bin/abgames" "$(DESTDIR)$(PREFIX)/share/man/man1/abgames.1"

dist: ## Write build/abgames-VERSION.tar.gz
	@sh code/scripts/dist.sh abgames-$(VERSION)
