#include "04-winning-moves/moves.h"
#include "support/tiles.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char EXAMPLE[] = "ABAABABAABA";
static const Style NOTE = {.colour = MUTED};

static Plan plan_of(Board *board, const char *text) {
  Split split;
  need_memory(board_spell(board, text));
  need_memory(split_board(board, &split));
  return make_plan(board, split);
}

static void figure_pivots(void) {
  Board board = {0};
  Part part = plan_of(&board, EXAMPLE).first;
  Flags flags;
  need_memory(flags_init(&flags, &board));
  figure_begin("pivots", 350, 150);
  draw_flags(28, 75, flags.is_long, flags.count, NO_TILES);
  draw_positions(28, 70, flags.count);
  size_t p = part.left.run, q = part.right.run, middle = part.runs / 2;
  bracket_above(28, 50, (Span){middle, middle + 1}, INK, "the middle");
  bracket_below(28, 75, (Span){p, p + 1}, GOOD, "left pivot, p");
  bracket_below(28, 75, (Span){q, q + 1}, GOOD, "right pivot, q");
  figure_end();
  flags_free(&flags);
  board_free(&board);
}

// A board in play, drawn a row for each deletion.
typedef struct {
  Board board;
  char letters[sizeof EXAMPLE]; // the original, in lower case where gone
  size_t step;
  Part part;
} Scene;

static void draw_flag_step(void *context, size_t at, size_t length) {
  Scene *scene = context;
  Flags flags;
  need_memory(flags_init(&flags, &scene->board));
  size_t run = 0, pivot = scene->part.left.run, middle = flags.count / 2;
  for (size_t i = 1; i <= at; i++)
    run += board_letter(&scene->board, i) !=
           board_letter(&scene->board, i - 1);
  double x = tile_x(24, scene->step), y = 45 + 48 * (double)scene->step++;
  draw_flags(x, y, flags.is_long, flags.count, (Span){run, run + 1});
  if (pivot < middle)
    draw_text(345, y + 15, (Style){0},
              "phase one: the left pivot is %zu away", middle - pivot);
  else draw_text(345, y + 15, (Style){0}, "phase two: the middle is a 1");
  board_delete(&scene->board, (Span){at, at + length});
  flags_free(&flags);
}

static void draw_hole_step(void *context, size_t at, size_t length) {
  Scene *scene = context;
  double y = 45 + 48 * (double)scene->step++;
  draw_tiles(20, y, scene->letters, NO_TILES);
  // The run may reach across holes. Outline each piece of it.
  for (size_t end = at, left = length; left > 0;) {
    while (islower(scene->letters[end])) end++;
    size_t begin = end;
    for (; left > 0 && isupper(scene->letters[end]); left--, end++)
      scene->letters[end] = (char)tolower(scene->letters[end]);
    draw_tiles(20, y, "", (Span){begin, end});
  }
  draw_text(405, y + 15, (Style){0}, "%zu letters at position %zu", length,
            at + 1);
}

static void play_scene(RunSink *draw_step) {
  Board board = {0};
  Plan plan = plan_of(&board, EXAMPLE);
  Scene scene = {.part = plan.first};
  memcpy(scene.letters, EXAMPLE, sizeof EXAMPLE);
  need_memory(board_append(&scene.board, &board));
  play_runs(&plan, draw_step, &scene);
  board_free(&scene.board);
  board_free(&board);
}

static void figure_phases(void) {
  figure_begin("phases", 610, 290);
  double middle = tile_centre(24, 4);
  draw_text(middle, 18, (Style){CENTRE, MUTED, .size = 14}, "the middle");
  draw_line(middle, 30, middle, 280, (Pen){MUTED, 1, true});
  play_scene(draw_flag_step);
  figure_end();
}

static void figure_holes(void) {
  figure_begin("holes", 580, 285);
  draw_positions(20, 40, strlen(EXAMPLE));
  draw_text(405, 28, NOTE, "deleted");
  play_scene(draw_hole_step);
  figure_end();
}

// A bracket under a hole, which counts the letters gone from it.
static void label_hole(double y, const char *letters, Span hole,
                       const char *name) {
  size_t gone = 0;
  for (size_t at = hole.begin; at < hole.end; at++)
    gone += islower(letters[at]) != 0;
  char label[64];
  snprintf(label, sizeof label, "%s: %zu wide, %zu gone", name,
           hole.end - hole.begin, gone);
  bracket_below(20, y, hole, INK, label);
}

static void figure_join(void) {
  const char *letters = "AbaabAbaabA";
  figure_begin("join", 600, 265);
  for (size_t row = 0; row < 3; row++)
    draw_tiles(20, 16 + 84 * (double)row, letters, NO_TILES);
  label_hole(16, letters, (Span){1, 5}, "second");
  label_hole(16, letters, (Span){6, 10}, "first");
  draw_text(405, 31, (Style){0}, "one run between the holes");
  label_hole(100, letters, (Span){1, 10}, "both");
  draw_text(405, 115, (Style){0}, "take them as one");
  label_hole(184, letters, (Span){0, 11}, "widened");
  draw_text(405, 199, (Style){0}, "delete the 3 that stand");
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_pivots();
  figure_phases();
  figure_holes();
  figure_join();
  return 0;
}
