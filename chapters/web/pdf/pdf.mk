# The book as a PDF. book.mk includes this file.

PAPER := a4

.PHONY: pdf
pdf: | $(filter setup,$(MAKECMDGOALS)) ## Write build/book.pdf, on A4 or PAPER=letter
	@for tool in chromium book-fonts pandoc; do $(NEED) $$tool || exit; done
	@sh $(WEB)/pdf/build.sh '$(PAPER)' '$(VERSION)'

test-book: pdf | need-pdftotext
