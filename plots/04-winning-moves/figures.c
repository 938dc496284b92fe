#include "04-winning-moves/moves.h"
#include "support/tiles.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char EXAMPLE[] = "ABAABABAABA";
static const char LONGER[] = "ABAABAAABABABBABABBA";
static const Style NOTE = {.colour = MUTED};
static const Style LABEL = {.align = CENTRE, .size = 14};
static const Style CODE = {.align = CENTRE, .size = 13, .mono = true};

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
  draw_flags(28, 70, flags.is_long, flags.count, NO_TILES);
  draw_positions(28, 68, flags.count);
  size_t p = part.left.run, q = part.right.run;
  pointer_above(28, 46, part.runs / 2, "middle");
  bracket_below(28, 70, (Span){p + 1, q}, MUTED, "gap");
  draw_text(tile_centre(28, p) - 12, 116, LABEL, "left pivot");
  draw_text(tile_centre(28, p) - 12, 134, LABEL, "p = %zu", p + 1);
  draw_text(tile_centre(28, q) + 16, 116, LABEL, "right pivot");
  draw_text(tile_centre(28, q) + 16, 134, LABEL, "q = %zu", q + 1);
  figure_end();
  flags_free(&flags);
  board_free(&board);
}

// A board in play, drawn a row for each deletion.
typedef struct {
  Board board;
  char letters[sizeof LONGER]; // the original, in lower case where gone
  size_t step;
  size_t step_of[sizeof LONGER]; // the deletion that took each letter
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

// Marks the letters of the next deletion as gone.
static void take_letters(void *context, size_t at, size_t length) {
  Scene *scene = context;
  scene->step++;
  for (; length > 0; at++) {
    if (islower(scene->letters[at])) continue;
    scene->letters[at] = (char)tolower(scene->letters[at]);
    scene->step_of[at] = scene->step;
    length--;
  }
}

static void draw_hole_step(void *context, size_t at, size_t length) {
  Scene *scene = context;
  double y = 45 + 48 * (double)scene->step;
  draw_tiles(20, y, scene->letters, NO_TILES);
  take_letters(scene, at, length);
  // The run may reach across holes. Outline each piece of it.
  for (size_t begin = at; scene->letters[begin] != '\0'; begin++) {
    size_t end = begin;
    while (scene->step_of[end] == scene->step) end++;
    draw_tiles(20, y, "", (Span){begin, end});
    if (end > begin) begin = end - 1;
  }
  draw_text(405, y + 15, (Style){0}, "%zu letters at position %zu", length,
            at + 1);
}

static Scene play_scene(const char *text, RunSink *draw_step) {
  Board board = {0};
  Plan plan = plan_of(&board, text);
  Scene scene = {.part = plan.first};
  snprintf(scene.letters, sizeof scene.letters, "%s", text);
  need_memory(board_append(&scene.board, &board));
  play_runs(&plan, draw_step, &scene);
  board_free(&scene.board);
  board_free(&board);
  return scene;
}

static void figure_phases(void) {
  figure_begin("phases", 610, 285);
  Part part = play_scene(EXAMPLE, draw_flag_step).part;
  pointer_above(24, 43, part.runs / 2, "middle");
  draw_text(tile_centre(24, part.left.run) - 8, 30, LABEL, "left pivot");
  draw_text(tile_centre(24, part.right.run) + 12, 30, LABEL, "right pivot");
  figure_end();
}

static void figure_holes(void) {
  figure_begin("holes", 580, 285);
  draw_positions(20, 40, strlen(EXAMPLE));
  draw_text(405, 28, NOTE, "deleted");
  play_scene(EXAMPLE, draw_hole_step);
  figure_end();
}

// A hole's extent: a line with an arrow at each end.
static void draw_extent(double left, double right, double y) {
  double middle = (left + right) / 2;
  draw_arrow(middle, y, left, y, (Pen){.colour = MUTED});
  draw_arrow(middle, y, right, y, (Pen){.colour = MUTED});
}

static void label_hole(double y, const char *letters, Span hole,
                       const char *name) {
  size_t gone = 0;
  for (size_t at = hole.begin; at < hole.end; at++)
    gone += islower(letters[at]) != 0;
  double left = tile_x(20, hole.begin), right = tile_x(20, hole.end) - 3;
  draw_extent(left, right, y + 42);
  draw_text((left + right) / 2, y + 58, LABEL, "%s: %zu wide, %zu gone",
            name, hole.end - hole.begin, gone);
}

static void figure_join(void) {
  const char *letters = "AbaabAbaabA";
  figure_begin("join", 600, 265);
  for (size_t row = 0; row < 3; row++)
    draw_tiles(20, 16 + 84 * (double)row, letters, NO_TILES);
  label_hole(16, letters, (Span){1, 5}, "left");
  label_hole(16, letters, (Span){6, 10}, "right");
  draw_text(405, 31, (Style){0}, "only the bridge is between");
  label_hole(100, letters, (Span){1, 10}, "both");
  draw_text(405, 115, (Style){0}, "take the holes as one");
  for (size_t at = 0; letters[at] != '\0'; at++)
    if (isupper(letters[at])) draw_tiles(20, 184, "", (Span){at, at + 1});
  label_hole(184, letters, (Span){0, 11}, "widened");
  draw_text(405, 199, (Style){0}, "delete the 3 that stand");
  figure_end();
}

// The strip has one cell for each run.
static const double CELL = 40;

static double cell_x(size_t run) { return 68 + CELL * (double)run; }

static void name_run(size_t run, const char *name) {
  double x = cell_x(run) + CELL / 2.0;
  draw_text(x, 16, CODE, "%s", name);
  draw_line(x, 26, x, 38, (Pen){MUTED, 1, false});
}

static void label_runs(double y, Span runs, const char *name,
                       size_t times) {
  double left = cell_x(runs.begin) + 2, right = cell_x(runs.end) - 2;
  draw_extent(left, right, y);
  draw_text((left + right) / 2, y + 16, CODE, "%s = %zu", name, times);
}

static void draw_strip(const Runs *runs, const Scene *scene) {
  for (size_t run = 0, at = 0; run < runs->count;
       at += runs->lengths[run++]) {
    bool is_a = run_letter(runs, run) == A;
    double x = cell_x(run) + CELL / 2.0;
    draw_text(x, 50, (Style){CENTRE, MUTED, .size = 13}, "%zu", run);
    draw_box(cell_x(run) + 1, 62, CELL - 2, TILE, is_a ? FILL_A : FILL_B,
             (Pen){is_a ? INK_A : INK_B, 1, false});
    draw_text(x, 77, (Style){CENTRE, INK, 14, .bold = true}, "%.*s",
              (int)runs->lengths[run], LONGER + at);
    draw_text(x, 108, LABEL, "%zu", scene->step_of[at]);
  }
  draw_text(64, 50, (Style){RIGHT, MUTED, .size = 13}, "run");
  draw_text(64, 108, (Style){RIGHT, MUTED, .size = 13}, "deletion");
}

static void figure_strip(void) {
  Scene scene = play_scene(LONGER, take_letters);
  Board board = {0};
  Runs runs;
  need_memory(board_spell(&board, LONGER) && runs_init(&runs, &board));
  size_t left = scene.part.left.run, right = scene.part.right.run;
  size_t shifts = runs.count / 2 - left, bridge = right - shifts;
  size_t between = bridge - left;
  figure_begin("strip", 680, 205);
  draw_strip(&runs, &scene);
  name_run(left, "left.run");
  name_run(bridge, "bridge");
  name_run(right, "right.run");
  label_runs(130, (Span){bridge + 1, right + shifts}, "right: shifts",
             shifts);
  label_runs(130, (Span){left + 1 - between, bridge}, "left: between",
             between);
  label_runs(172, (Span){0, runs.count}, "both: left.run + 1 - between",
             left + 1 - between);
  figure_end();
  runs_free(&runs);
  board_free(&board);
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_pivots();
  figure_phases();
  figure_holes();
  figure_join();
  figure_strip();
  return 0;
}
