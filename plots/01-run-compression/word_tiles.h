// Flag words in the figures of chapters 1 and 2.
#ifndef PLOTS_WORD_TILES_H
#define PLOTS_WORD_TILES_H

#include "01-run-compression/words.h"
#include "io/spell.h"
#include "support/tiles.h"

static inline void draw_word(double x, double y, Small word, Span mark) {
  bool is_long[SMALL_LIMIT] = {0};
  draw_flags(x, y, flags_from_word(word, is_long).is_long, word.length,
             mark);
}

// The flags that a move at `at` replaces or removes.
static inline Span move_span(Small word, size_t at) {
  bool inner = at > 0 && at + 1 < word.length;
  return (Span){at - inner, at + 1 + inner};
}

// Plays the moves, one word a line. Each digit is a position, from 1.
static inline void draw_flag_game(double x, double y, const char *start,
                                  const char *moves) {
  Style note = {.colour = MUTED, .size = 14};
  for (Small word = small_from_text(start); *moves; moves++) {
    size_t at = (size_t)(*moves - '1');
    if (!(word.bits >> at & 1)) die("a figure's move is illegal");
    Span span = move_span(word, at);
    draw_word(x, y, word, span);
    draw_text(tile_x(x, word.length) + 8, y + TILE / 2.0, note, "%s",
              span.end - span.begin > 1 ? "inner" : "end");
    word = flag_move(word, at);
    y += 44;
  }
}

#endif
