#include "02-odd-length-criterion/criterion.h"

size_t middle_of(Span part) {
  return part.begin + (part.end - part.begin) / 2;
}

Span middle_gap(const Flags *flags, Span part) {
  Span gap = {middle_of(part), middle_of(part)};
  if (flags->is_long[gap.begin]) return gap;
  while (gap.begin > part.begin && !flags->is_long[gap.begin - 1])
    gap.begin--;
  while (gap.end < part.end && !flags->is_long[gap.end]) gap.end++;
  return gap;
}

bool gap_blocks(size_t gap, Span part) {
  size_t k = (part.end - part.begin) / 2;
  return gap >= k && gap >= 1;
}

bool is_blocked(const Flags *flags, Span part) {
  Span gap = middle_gap(flags, part);
  return gap_blocks(gap.end - gap.begin, part);
}
