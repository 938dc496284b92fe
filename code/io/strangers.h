// Characters that stray into a file, from a word processor, a web page or
// another keyboard. Many look right on the screen, or don't show at all,
// so a message must say what they are and what to do.
#ifndef IO_STRANGERS_H
#define IO_STRANGERS_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint32_t first, last; // Unicode code points
  const char *name, *advice;
} Stranger;

// The first entry that holds the code point.
static inline const Stranger *stranger_of(uint32_t code) {
  static const char drop[] = "delete it";
  static const char unseen[] = "it doesn't show, so retype the line";
  static const char latin[] = "retype it on a Latin keyboard";
  static const char narrow[] = "retype it in half-width mode";
  static const char blank[] = "replace it with a plain space";
  static const char line[] = "replace it with a plain line break";
  static const char hyphen[] = "delete it, or type a plain - for minus";
  static const Stranger strangers[] = {
      {0x85, 0x85, "a Unicode line break", line},
      {0x00, 0x9F, "a control character", unseen},
      {0xA0, 0xA0, "a no-break space", blank},
      {0xAB, 0xAB, "an angled quote", drop},
      {0xAD, 0xAD, "a soft hyphen", unseen},
      {0xBB, 0xBB, "an angled quote", drop},
      {0xD7, 0xD7, "a multiplication sign", drop},
      {0xF7, 0xF7, "a division sign", drop},
      {0xC0, 0x24F, "an accented letter", "retype it without the accent"},
      {0x300, 0x36F, "an accent", drop},
      {0x370, 0x3FF, "a Greek letter", latin},
      {0x400, 0x52F, "a Cyrillic letter", latin},
      {0x2000, 0x200A, "a typesetter's space", blank},
      {0x200B, 0x200F, "a zero-width character", unseen},
      {0x2010, 0x2015, "a dash", hyphen},
      {0x2018, 0x201F, "a curly quote", drop},
      {0x2026, 0x2026, "an ellipsis", "write the board out in full"},
      {0x2028, 0x2029, "a Unicode line break", line},
      {0x202A, 0x202E, "a zero-width character", unseen},
      {0x202F, 0x202F, "a no-break space", blank},
      {0x2060, 0x206F, "a zero-width character", unseen},
      {0x2212, 0x2212, "a typesetter's minus", hyphen},
      {0x3000, 0x3000, "a full-width space", narrow},
      {0xFEFF, 0xFEFF, "a byte-order mark", unseen},
      {0xFF10, 0xFF19, "a full-width digit", narrow},
      {0xFF21, 0xFF3A, "a full-width letter", narrow},
      {0xFF41, 0xFF5A, "a full-width letter", narrow},
      {0xFF01, 0xFF5E, "a full-width sign", drop},
      {0x1D400, 0x1D7FF, "a styled letter or digit", "retype it plainly"},
      {0, UINT32_MAX, "a character outside ASCII", "delete or retype it"},
  };
  const Stranger *stranger = strangers;
  while (code < stranger->first || code > stranger->last) stranger++;
  return stranger;
}

#endif
