#include "09-final-verdict/verdict.h"
#include "io/spell.h"
#include "support/run_tiles.h"

#include <inttypes.h>
#include <stdio.h>

static const Style NOTE = {.colour = MUTED, .size = 14};

// The board as it stood before the step that a watcher is told of.
typedef struct {
  Small board;
  size_t runs, round;
  double x, y;
} Scene;

static void watch_board(const char *text, Watcher *watch, Scene scene) {
  Runs runs = runs_spelling(text);
  scene.board = small_from_runs(&runs);
  scene.runs = runs.count;
  reduce_runs(&runs, watch, &scene);
  runs_free(&runs);
}

// Outlines the pairs that a step deletes, and says what each is worth.
static void bracket_step(double x, double y, const Board *board,
                         Step step) {
  for (size_t at = 0; at < board->length; at++) {
    Player owner = board_letter(board, at) == A ? ABEL : BART;
    if (!can_delete(board, at, owner)) continue;
    bool zigzag = can_delete(board, at + 1, opponent(owner));
    if (step == STAR_REDUCTION && !zigzag) continue;
    draw_tiles(tile_x(x, at), y, "  ", (Span){0, 2});
    if (zigzag) {
      bracket_below(x, y, (Span){at, at + 3}, INK, "a zigzag");
      at++; // the next pair belongs to the same zigzag
    } else
      bracket_below(x, y, (Span){at, at + 2}, owner == ABEL ? INK_A : INK_B,
                    owner == ABEL ? "+1" : "−1");
  }
}

static void bracket_finish(double x, double y, size_t length,
                           const Runs *runs) {
  char label[40];
  snprintf(label, sizeof label, "two runs: %+" PRId64,
           finishing_score(runs));
  bracket_below(x, y, (Span){0, length}, INK, label);
}

static void draw_step(void *context, Step step, const Runs *runs,
                      Value taken) {
  static const char *const names[] = {"star reduction",
                                      "global subtraction", "finish"};
  Scene *scene = context;
  Board board = small_as_board(&scene->board);
  scene->round += step == STAR_REDUCTION;
  draw_text(scene->x, scene->y, (Style){.bold = true}, "Round %zu: %s",
            scene->round, names[step]);
  draw_text(tile_x(scene->x, 18) - 3, scene->y,
            (Style){RIGHT, MUTED, .size = 14},
            "afterwards: score %" PRId64 ", star %s", taken.score,
            taken.star ? "on" : "off");
  draw_board(scene->x, scene->y + 16, &board, NO_TILES);
  if (step == FINISH)
    bracket_finish(scene->x, scene->y + 16, board.length, runs);
  else bracket_step(scene->x, scene->y + 16, &board, step);
  scene->board = small_from_runs(runs);
  scene->y += 98;
}

static void figure_rounds(void) {
  figure_begin("rounds", 632, 410);
  watch_board("BAAAABBBAABAABBBBA", draw_step, (Scene){.x = 20, .y = 24});
  figure_end();
}

// A board's runs by name, as in A4 B7.
static void list_runs(double x, double y, Small small) {
  Runs runs = runs_spelling(spell_small(small).text);
  for (size_t run = 0; run < runs.count; run++)
    draw_text(tile_centre(x, run), y,
              (Style){CENTRE, .size = 14, .mono = true}, "%c%zu",
              letter_name(run_letter(&runs, run)), runs.lengths[run]);
  runs_free(&runs);
}

// A square for each letter that a round uses up, and a disc on one of
// them for each run that the round started with.
static void draw_bill(void *context, Step step, const Runs *runs,
                      Value taken) {
  (void)taken;
  if (step == STAR_REDUCTION) return;
  Scene *scene = context;
  Small left = step == FINISH ? (Small){0} : small_from_runs(runs);
  size_t letters = scene->board.length - left.length;
  double middle = scene->y + TILE / 2.0;
  draw_text(20, middle, NOTE, "round %zu", ++scene->round);
  list_runs(scene->x, scene->y - 12, scene->board);
  for (size_t at = 0; at < letters; at++) {
    draw_box(tile_x(scene->x, at), scene->y, TILE, TILE, FAINT,
             (Pen){MUTED, 1, false});
    if (at < scene->runs)
      draw_circle(tile_centre(scene->x, at), middle, 7, INK, (Pen){0});
  }
  draw_text(tile_x(scene->x, letters) + 8, middle, (Style){.size = 14},
            "%zu runs, %zu letters %s", scene->runs, letters,
            step == FINISH ? "still there" : "deleted");
  *scene =
      (Scene){left, runs->count, scene->round, scene->x, scene->y + 64};
}

static void figure_bill(void) {
  figure_begin("bill", 680, 274);
  watch_board("AAAABBBBBBBABBAAAAAAABBAABBBBB", draw_bill,
              (Scene){.x = 86, .y = 34});
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_rounds();
  figure_bill();
  return 0;
}
