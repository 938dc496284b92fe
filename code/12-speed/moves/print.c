#include "12-speed/moves/print.h"

#include "io/output.h"

enum {
  LINE = 16, // bytes copied for a line, whatever its true width
  FEW = 6,   // a run this long or shorter takes one move or two
};

// Each position is near the one before, so all but its last three digits
// are nearly always in `line` already.
typedef struct {
  size_t base;  // the multiple of 1000 that `line` spells
  size_t width; // of the line, with its newline
  char line[2 * LINE];
  char units[1000][4];    // "000 " to "999 "
  char bites[FEW + 1][2]; // the digits of a run's first and second moves
} Printer;

// Right for any run at any position, and gets `line` ready for the next.
// Kept out of line, so that print_run has no registers to save.
__attribute__((noinline)) static void
print_run_plainly(Printer *printer, size_t position, size_t length) {
  char *end = write_decimal(printer->line, position);
  memcpy(end, " 3\n", sizeof " 3\n");
  size_t width = printer->width = (size_t)(end - printer->line) + 3;
  // Below 1000 the widths vary, so no position may count as near.
  printer->base = position < 1000 ? SIZE_MAX / 2 : position / 1000 * 1000;
  while (length > 0) {
    size_t bite = length > FEW ? 3 : next_bite(length);
    char *text = memcpy(output_room(), printer->line, LINE);
    text[width - 2] = (char)('0' + bite);
    output_keep(text + width);
    length -= bite;
  }
}

static inline char *put_line(const Printer *printer, char *restrict text,
                             size_t units, char bite) {
  memcpy(text, printer->line, LINE);
  text += printer->width;
  memcpy(text - 6, printer->units[units], 4);
  text[-2] = bite;
  return text;
}

// Ends by writing two lines, and keeping one or both. That costs less
// than a branch that the processor can't predict.
static void print_run(void *context, size_t at, size_t length) {
  Printer *printer = context;
  size_t units = at + 1 - printer->base;
  if (units >= 1000 || length > 3 * (OUTPUT_ROOM / LINE - 1) ||
      output_is_full()) {
    print_run_plainly(printer, at + 1, length);
    return;
  }
  char *text = output_room();
  for (; length > FEW; length -= 3)
    text = put_line(printer, text, units, '3');
  char *one = put_line(printer, text, units, printer->bites[length][0]);
  char *two = put_line(printer, one, units, printer->bites[length][1]);
  output_keep(length > 3 ? two : one);
}

static void printer_init(Printer *printer) {
  for (size_t units = 0; units < 1000; units++) {
    char digits[] = "1000 ";
    write_decimal(digits, 1000 + units);
    memcpy(printer->units[units], digits + 1, 4);
  }
  for (size_t length = 2; length <= FEW; length++) {
    printer->bites[length][0] = (char)('0' + next_bite(length));
    printer->bites[length][1] = (char)('0' + length - next_bite(length));
  }
  printer->base = SIZE_MAX / 2;
}

void print_plan(const Plan *plan) {
  static Printer printer; // made once, however many boards there are
  if (printer.base == 0) printer_init(&printer);
  output_keep(write_decimal(output_room(), count_moves(plan)));
  output_text("\n");
  play_runs(plan, print_run, &printer);
}
