// Appendix E: the line for a move, from two ready-made pieces. The line
// "41207 3\n" has the head "41" and the tail "207 3\n".
#ifndef SPEED_LINES_H
#define SPEED_LINES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// Sixteen bytes of text, on which | works all at once.
typedef char Line __attribute__((vector_size(16)));

// What the lines of neighbouring positions share.
typedef struct {
  Line digits;      // "41", and then zero bytes
  size_t least;     // the first position that it serves: 41000
  const char *tail; // where to load the tail of `least`: 2 bytes early
  size_t width;     // of a whole line: 8
} Head;

// The head for a position. It serves those from its `least` up to that
// one. Needs position >= 1.
Head head_of(uint32_t position);

// The line that deletes three letters. Past its width come spare bytes.
static inline Line line_for(Head head, size_t position) {
  Line tail;
  memcpy(&tail, head.tail + sizeof tail * (position - head.least),
         sizeof tail);
  return head.digits | tail;
}

#endif
