#include "01-run-compression/word_tiles.h"

#include <ctype.h>
#include <stdio.h>

static const Style NOTE = {.colour = MUTED, .size = 14};
static const Style HEADING = {.bold = true};

// A board with each run's flag beneath it. A move at the run `marked` is
// outlined, in the letters and in the flags.
static void draw_flagged(double x, double y, const char *text,
                         size_t marked) {
  Board board = {0};
  Runs runs;
  Flags flags;
  need_memory(board_spell(&board, text));
  need_memory(runs_init(&runs, &board));
  need_memory(flags_init(&flags, &board));
  Span span = NO_TILES, mark = NO_TILES;
  double flag_x[SMALL_LIMIT] = {0};
  for (size_t run = 0; run < runs.count; run++) {
    span = (Span){span.end, span.end + runs.lengths[run]};
    if (run == marked) mark = span;
    char length[24];
    snprintf(length, sizeof length, "%zu", runs.lengths[run]);
    bracket_below(x, y, span, MUTED, length);
    flag_x[run] = (tile_x(x, span.begin) + tile_x(x, span.end - 1)) / 2;
    draw_flags(flag_x[run], y + 68, &flags.is_long[run], 1, NO_TILES);
  }
  draw_board(x, y, &board, mark);
  if (marked < runs.count) {
    Span taken = move_span(word_from_flags(&flags), marked);
    outline_tiles(flag_x[taken.begin], flag_x[taken.end - 1], y + 68);
  }
  flags_free(&flags);
  runs_free(&runs);
  board_free(&board);
}

static void figure_runs(void) {
  figure_begin("runs", 440, 134);
  draw_text(20, 33, NOTE, "letters");
  draw_text(20, 71, NOTE, "run lengths");
  draw_text(20, 101, NOTE, "flags");
  draw_flagged(120, 18, "ABAABBBAA", SIZE_MAX);
  figure_end();
}

static void draw_deletion(double y, const char *title, size_t run,
                          const char *after) {
  draw_text(20, y, HEADING, "%s", title);
  draw_flagged(20, y + 20, "ABAABBBAA", run);
  draw_arrow(335, y + 35, 385, y + 35, (Pen){0});
  draw_flagged(405, y + 20, after, SIZE_MAX);
}

static void figure_moves(void) {
  figure_begin("moves", 660, 312);
  draw_deletion(24, "Inner move: three flags become a single 1", 2,
                "ABBBBAA");
  draw_deletion(178, "End move: one flag goes", 4, "ABAABBB");
  figure_end();
}

static void figure_copy(void) {
  figure_begin("copy", 540, 184);
  draw_text(20, 24, HEADING, "A win");
  draw_flag_game(20, 48, "01010", "221");
  draw_text(280, 24, HEADING, "The same moves, with more 1s");
  draw_flag_game(280, 48, "11011", "221");
  figure_end();
}

// Draws a shape from text, where W is a wide box: a winnable stretch.
static void draw_shape(double y, const char *shape, const char *name) {
  draw_text(20, y + 15, (Style){0}, "%s", name);
  size_t at = 0;
  for (; *shape; at += *shape++ == 'W' ? 3 : 1) {
    double x = tile_x(260, at);
    if (*shape != 'W') draw_letter(x, y, A);
    else {
      draw_box(x, y, 2 * PITCH + TILE, TILE, FILL_GOOD,
               (Pen){GOOD, 1, false});
      draw_text(x + 48, y + 15, (Style){.align = CENTRE, .size = 14},
                "winnable");
    }
  }
}

static void figure_shapes(void) {
  figure_begin("shapes", 580, 200);
  draw_shape(18, "AA", "1. One long run");
  draw_shape(62, "WW", "2. Two stretches");
  draw_shape(106, "AWA", "3. The ends meet");
  draw_shape(150, "AWAWA", "4. The ends meet a third run");
  figure_end();
}

// Deletes the letters that are left in `move`, which must be equal.
static void delete_letters(char *text, Span move) {
  char letter = text[move.begin];
  for (size_t at = move.begin; at < move.end; at++) {
    if (isupper(text[at]) && text[at] != letter)
      die("a figure's move is illegal");
    text[at] = (char)tolower(text[at]);
  }
}

// One win, a step a line. Deleted letters keep their places.
static void figure_group(void) {
  enum { STEPS = 6 };
  char text[] = "ABAABABBBAABBAA";
  const Span members[] = {{0, 1}, {5, 6}, {9, 11}};
  const Span fenced[] = {{1, 5}, {6, 9}, {11, 15}};
  const char *const places[] = {"first stretch", "second stretch", "tail"};
  const Span moves[STEPS] = {{2, 4}, {13, 15}, {1, 5},
                             {6, 9}, {0, 11},  {11, 13}};
  const char *const notes[STEPS] = {"in the first stretch", "in the tail",
                                    "in the first stretch", "in the second",
                                    "all the members",      "in the tail"};
  figure_begin("group", 680, 350);
  for (size_t i = 0; i < 3; i++) {
    bracket_above(36, 46, members[i], INK, "member");
    bracket_below(36, 46 + 46 * (STEPS - 1), fenced[i], MUTED, places[i]);
  }
  for (size_t step = 0; step < STEPS; step++) {
    double y = 46 + 46 * (double)step;
    draw_text(14, y + 15, NOTE, "%zu", step + 1);
    draw_tiles(36, y, text, moves[step]);
    draw_text(544, y + 15, NOTE, "%s", notes[step]);
    delete_letters(text, moves[step]);
  }
  figure_end();
}

static void draw_cell(double x, double y, Flags stretch) {
  bool won;
  need_memory(table_winnable(&stretch, &won));
  Spelling word = spell_word(word_from_flags(&stretch));
  draw_box(x, y, 88, 30, won ? FILL_GOOD : PAPER,
           (Pen){won ? GOOD : MUTED, 1, !won});
  Style style = {CENTRE, won ? INK : MUTED, 15, .bold = won, .mono = true};
  draw_text(x + 44, y + 15, style, "%s%s", word.text, won ? " ✓" : "");
}

static void figure_table(void) {
  bool is_long[SMALL_LIMIT];
  Flags flags = flags_from_word(small_from_text("00111"), is_long);
  figure_begin("table", 590, 218);
  for (size_t width = 1; width <= flags.count; width++) {
    double y = 208 - 38 * (double)width;
    draw_text(20, y + 15, NOTE, "%zu run%s", width, width > 1 ? "s" : "");
    for (size_t begin = 0; begin + width <= flags.count; begin++)
      draw_cell(48 * (double)(2 * begin + width) + 46, y,
                (Flags){is_long + begin, width});
  }
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_runs();
  figure_moves();
  figure_copy();
  figure_shapes();
  figure_group();
  figure_table();
  return 0;
}
