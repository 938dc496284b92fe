// Numbers as text, without printf: it is slow, and the web book has none.
#ifndef IO_DECIMAL_H
#define IO_DECIMAL_H

#include <stdint.h>

// Puts a number's digits, at most 20, at `text`, and returns their end.
static inline char *write_decimal(char *text, uint64_t number) {
  char *end = text + 1;
  for (uint64_t rest = number; rest >= 10; rest /= 10) end++;
  for (char *digit = end; digit > text; number /= 10)
    *--digit = (char)('0' + number % 10);
  return end;
}

#endif
