// The figure of both walks over one board, at a pixel a letter.
#ifndef PLOTS_JOURNEY_FIGURE_H
#define PLOTS_JOURNEY_FIGURE_H

#include "12-speed/speed.h"
#include "families/families.h"
#include "support/draw.h"

typedef struct {
  const Board *board;
  bool from_right;
  double y;
  Walk walk;
  size_t done; // letters taken so far
} Journey;

enum { BOARD_X = 30 };

static double journey_x(const Journey *journey, size_t done) {
  size_t at = journey->from_right ? journey->board->length - done : done;
  return BOARD_X + (double)at;
}

static Letter letter_ahead(const Journey *journey, size_t ahead) {
  size_t done = journey->done + ahead, last = journey->board->length - 1;
  return board_letter(journey->board,
                      journey->from_right ? last - done : done);
}

// Leaps over the next `count` letters if it can, and draws the arc.
static bool draw_arc(Journey *journey, size_t count) {
  Summary stretch = {{0, 0}, {0, 0}};
  for (size_t i = 0; i < count; i++)
    stretch =
        summary_join(stretch, summarise_letter(letter_ahead(journey, i)));
  if (!walk_leap(&journey->walk, stretch)) return false;
  double from = journey_x(journey, journey->done);
  double to = journey_x(journey, journey->done += count), y = journey->y;
  draw_path(NO_COLOUR, (Pen){0}, "M%g %gQ%g %g %g %g", from, y,
            (from + to) / 2, y - (count > PIECE ? 56 : 22), to, y);
  return true;
}

static void draw_piece(Journey *journey, size_t count) {
  if (draw_arc(journey, count)) return;
  double from = journey_x(journey, journey->done);
  for (size_t i = 0; i < count; i++)
    walk_step(&journey->walk, letter_ahead(journey, i));
  double to = journey_x(journey, journey->done += count);
  draw_box(from < to ? from : to, journey->y - 9, (double)count, 9, MUTED,
           (Pen){PAPER, 1, false});
}

// The short piece is at the right end, whichever way the walk goes.
static void draw_block(Journey *journey, size_t count) {
  if (draw_arc(journey, count)) return;
  size_t over = count % PIECE;
  if (over > 0 && journey->from_right) draw_piece(journey, over);
  for (size_t i = 0; i < count / PIECE; i++) draw_piece(journey, PIECE);
  if (over > 0 && !journey->from_right) draw_piece(journey, over);
}

static void draw_journey(Journey journey, const char *label) {
  size_t length = journey.board->length, rest = length - BLOCK;
  double start = journey_x(&journey, 0);
  draw_arrow(start, journey.y,
             journey_x(&journey, length) + (journey.from_right ? -14 : 14),
             journey.y, (Pen){.colour = MUTED});
  draw_text(start, journey.y + 16,
            (Style){journey.from_right ? RIGHT : LEFT, .size = 14}, "%s",
            label);
  draw_block(&journey, journey.from_right ? rest : BLOCK);
  draw_block(&journey, journey.from_right ? BLOCK : rest);
}

static void figure_both_walks(void) {
  enum { LENGTH = 603, SEED = 2 };
  Board board = {0};
  need_memory(
      family_board(family_named("random"), ABBA, LENGTH, SEED, &board));
  figure_begin("both-walks", 660, 236);
  for (size_t at = 0; at < LENGTH; at += PIECE)
    draw_box(BOARD_X + (double)at, 34,
             (double)(at + PIECE < LENGTH ? PIECE : LENGTH - at), 18, PAPER,
             (Pen){MUTED, 1, false});
  draw_box(BOARD_X, 34, BLOCK, 18, NO_COLOUR, (Pen){INK, 2, false});
  draw_box(BOARD_X + BLOCK, 34, LENGTH - BLOCK, 18, NO_COLOUR,
           (Pen){INK, 2, false});
  draw_text(BOARD_X + BLOCK / 2.0, 18, (Style){CENTRE, .size = 14},
            "a block: %d pieces", BLOCK / PIECE);
  draw_text(BOARD_X + (BLOCK + LENGTH) / 2.0, 18,
            (Style){CENTRE, .size = 14}, "the rest");
  draw_journey((Journey){&board, false, .y = 108}, "from the left");
  draw_journey((Journey){&board, true, .y = 178}, "from the right");
  draw_box(170, 214, PIECE, 9, MUTED, (Pen){PAPER, 1, false});
  draw_text(194, 219, (Style){.size = 14},
            "a piece that is taken a letter at a time");
  figure_end();
  board_free(&board);
}

#endif
