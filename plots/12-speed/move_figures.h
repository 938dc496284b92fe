// The figures of appendix E.
#ifndef PLOTS_MOVE_FIGURES_H
#define PLOTS_MOVE_FIGURES_H

#include "12-speed/moves/boundaries.h"
#include "12-speed/moves/cut.h"
#include "12-speed/moves/distances.h"
#include "12-speed/moves/lines.h"
#include "support/tiles.h"

#include <stdio.h>

// One try of jump_to_cut: the cut, the two middles, and any blocking gap.
static void draw_try(double y, const Flags *flags, size_t i) {
  size_t cut = 2 * i + 1;
  Span parts[] = {{0, cut}, {cut, flags->count}};
  draw_text(12, y + 15, (Style){0}, "i = %zu", i);
  draw_flags(70, y, flags->is_long, flags->count, NO_TILES);
  bool works = true;
  for (size_t side = 0; side < 2; side++) {
    size_t middle = middle_of(parts[side]);
    pointer_above(70, y, middle, side == 0 ? "i" : "i + h");
    if (!is_blocked(flags, parts[side])) continue;
    Span gap = {middle, middle};
    while (gap.begin > 0 && !flags->is_long[gap.begin - 1]) gap.begin--;
    while (gap.end < flags->count && !flags->is_long[gap.end]) gap.end++;
    bracket_below(70, y, gap, BAD, "this gap blocks");
    works = false;
  }
  draw_cut(70, y, cut, works ? "this cut works" : "cut");
}

static void figure_moves_jump(void) {
  Board board = {0};
  Flags flags;
  need_memory(board_spell(&board, "ABABBABBABABBABABABBABB"));
  need_memory(flags_init(&flags, &board));
  figure_begin("moves-jump", 680, 330);
  for (size_t run = 0; run < flags.count; run++)
    draw_text(tile_centre(70, run), 14, (Style){CENTRE, MUTED, .size = 12},
              "%zu", run);
  draw_text(12, 14, (Style){.colour = MUTED, .size = 12}, "run");
  draw_try(64, &flags, 0);
  draw_try(170, &flags, 3);
  draw_try(276, &flags, fast_split(&board).cut / 2);
  figure_end();
  flags_free(&flags);
  board_free(&board);
}

static void figure_moves_distances(void) {
  enum { FROM = 7, COUNT = 4 };
  Board board = {0};
  need_memory(board_spell(&board, "ABBAAABBABBBAA"));
  uint32_t left[COUNT + WORD_BITS], right[COUNT + WORD_BITS];
  list_distances(left, COUNT, &board, FROM, LEFTWARDS);
  list_distances(right, COUNT, &board, FROM, RIGHTWARDS);
  figure_begin("moves-distances", 660, 200);
  draw_board(20, 36, &board, NO_TILES);
  double from = tile_x(20, FROM) - 1.5;
  Style note = {.align = CENTRE, .size = 14};
  draw_text(from, 18, note, "the hole starts inside this BB");
  for (size_t i = 0; i < COUNT; i++) {
    double y = 94 + 29 * (double)i;
    double begin = from - PITCH * (double)left[i];
    double end = from + PITCH * (double)right[i];
    draw_circle(from, y, 2.5, INK, (Pen){0});
    draw_arrow(from, y, begin, y, (Pen){.colour = MUTED});
    draw_arrow(from, y, end, y, (Pen){.colour = MUTED});
    draw_text((from + begin) / 2, y - 11, note, "%u", left[i]);
    draw_text((from + end) / 2, y - 11, note, "%u", right[i]);
    uint32_t width = left[i] + right[i];
    draw_text(500, y, (Style){0}, "%u wide: delete %u", width,
              i > 0 ? width - left[i - 1] - right[i - 1] : width);
  }
  figure_end();
  board_free(&board);
}

// A row of bytes. Zero bytes are blank.
static void draw_bytes(double y, const char *label, const void *bytes,
                       size_t count) {
  draw_text(122, y + 15, (Style){RIGHT, MUTED, .size = 14}, "%s", label);
  for (size_t at = 0; at < count; at++) {
    char byte = ((const char *)bytes)[at], text[] = {byte, '\0'};
    draw_box(tile_x(132, at), y, TILE, TILE, PAPER,
             (Pen){byte ? MUTED : FAINT, 1, false});
    if (byte == '\0') continue;
    draw_text(tile_centre(132, at), y + 15, (Style){CENTRE, .mono = true},
              "%s",
              byte == '\n'  ? "\\n"
              : byte == ' ' ? "' '"
                            : text);
  }
}

static void figure_moves_boundaries(void) {
  enum { X = 132, MIDDLE = 4 };
  Board board = {0};
  need_memory(board_spell(&board, "ABAABABAABA"));
  figure_begin("moves-boundaries", 580, 216);
  Style label = {RIGHT, MUTED, .size = 14},
        small = {CENTRE, MUTED, .size = 12};
  draw_text(X - 10, 14, label, "position");
  draw_text(X - 10, 43, label, "board");
  draw_text(X - 10, 81, label, "shifted by one");
  draw_board(X, 28, &board, NO_TILES);
  draw_board(X + PITCH, 66, &board, NO_TILES);
  char bits[WORD_BITS];
  for (size_t at = 0; at <= board.length + 1; at++) {
    bool is_boundary = boundaries_at(&board, 0) >> at & 1;
    bits[at] = is_boundary ? '1' : '0';
    draw_text(tile_centre(X, at), 14, small, "%zu", at);
    if (!is_boundary) draw_text(tile_centre(X, at), 176, small, "repeat");
  }
  draw_bytes(134, "boundaries", bits, board.length + 2);
  pointer_above(X, 134, runs_beyond(&board, 0, MIDDLE), "middle run");
  Part part = fast_plan(&board, fast_split(&board)).first;
  Span gap = {runs_beyond(&board, part.left.at, 1), part.right.at};
  bracket_below(X, 134, gap, INK, "gap");
  figure_end();
  board_free(&board);
}

static void figure_moves_line(void) {
  enum { X = 132, POSITION = 41207 };
  Head head = head_of(POSITION), headless = head;
  headless.digits = (Line){0};
  Line tail = line_for(headless, POSITION), line = line_for(head, POSITION);
  figure_begin("moves-line", 680, 166);
  draw_bytes(12, "head", &head.digits, sizeof(Line));
  draw_bytes(50, "tail, 2 bytes early", &tail, sizeof(Line));
  bracket_below(X, 50, (Span){0, 2}, MUTED, "tail 206");
  bracket_below(X, 50, (Span){2, sizeof(Line)}, MUTED, "tail 207");
  draw_bytes(124, "head | tail", &line, sizeof(Line));
  figure_end();
}

static void draw_move_figures(void) {
  figure_moves_boundaries();
  figure_moves_jump();
  figure_moves_distances();
  figure_moves_line();
}

#endif
