#include "12-speed/moves/lines.h"

#include "base/needs.h"
#include "io/decimal.h"

// A blank Line, and then "000 3\n" to "999 3\n", padded with zero bytes.
static Line tails[1 + 1000];

static void fill_tails(void) {
  for (size_t units = 0; units < 1000; units++) {
    char text[] = "1000 3\n";
    write_decimal(text, 1000 + units);
    memcpy(&tails[1 + units], text + 1, sizeof text - 1);
  }
}

Head head_of(uint32_t position) {
  NEEDS(position >= 1);
  if (tails[1][0] == '\0') fill_tails();
  Head head = {.least = position - position % 1000};
  size_t digits = 1 + (size_t)(position >= 10) + (position >= 100);
  if (position >= 1000) {
    char *text = (char *)&head.digits;
    digits += (size_t)(write_decimal(text, position / 1000) - text);
  } else head.least = digits == 3 ? 100 : digits == 2 ? 10 : 1;
  // Starting early leaves room for the head; starting late skips "0"s.
  size_t entry = sizeof(Line) * (1 + head.least % 1000);
  head.tail = (const char *)tails + (entry + 3 - digits);
  head.width = digits + 3;
  return head;
}
