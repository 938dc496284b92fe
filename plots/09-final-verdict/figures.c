#include "06-ab-vs-ba/names.h"
#include "09-final-verdict/verdict.h"
#include "support/run_tiles.h"

#include <inttypes.h>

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

// Brackets what a step takes from the board.
static void bracket_step(double x, double y, const Board *board,
                         Step step) {
  if (step == FINISH) {
    bracket_below(x, y, (Span){0, board->length}, INK, "two runs");
    return;
  }
  for (size_t at = 0; at < board->length; at++) {
    Player owner = board_letter(board, at) == A ? ABEL : BART;
    if (!can_delete(board, at, owner)) continue;
    if (step == GLOBAL_SUBTRACTION)
      bracket_below(x, y, (Span){at, at + 2}, owner == ABEL ? INK_A : INK_B,
                    owner == ABEL ? "+1" : "−1");
    else if (can_delete(board, at + 1, opponent(owner))) {
      bracket_below(x, y, (Span){at, at + 3}, INK, "a star");
      at++; // the next pair belongs to the same star
    }
  }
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
  bracket_step(scene->x, scene->y + 16, &board, step);
  scene->board = small_from_runs(runs);
  scene->y += 98;
}

static void figure_rounds(void) {
  figure_begin("rounds", 632, 410);
  watch_board("BAAAABBBAABAABBBBA", draw_step, (Scene){.x = 20, .y = 24});
  figure_end();
}

static void draw_outcome(double x, double y, Value value) {
  bool abel = value_wins(value, ABEL);
  draw_box(x, y, 84, 56, abel ? FILL_A : FILL_B,
           (Pen){abel ? INK_A : INK_B, 1, false});
  draw_text(x + 42, y + 18, (Style){.align = CENTRE, .mono = true}, "%s",
            value_name(value).text);
  draw_text(x + 42, y + 39, (Style){.align = CENTRE, .bold = true}, "%s",
            player_name(abel ? ABEL : BART));
}

static void figure_verdict(void) {
  figure_begin("verdict", 556, 176);
  for (int score = -2; score <= 2; score++) {
    double x = 92 + 90 * (score + 2);
    draw_text(x + 42, 24, (Style){CENTRE, MUTED, .size = 14}, "score %d",
              score);
    draw_outcome(x, 40, (Value){score, false});
    draw_outcome(x, 102, (Value){score, true});
  }
  draw_text(20, 68, NOTE, "star off");
  draw_text(20, 130, NOTE, "star on");
  figure_end();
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
  for (size_t at = 0; at < letters; at++) {
    draw_box(tile_x(scene->x, at), scene->y, TILE, TILE, FILL_GOOD,
             (Pen){GOOD, 1, false});
    if (at < scene->runs)
      draw_circle(tile_centre(scene->x, at), middle, 7, INK, (Pen){0});
  }
  draw_text(tile_x(scene->x, letters) + 8, middle, (Style){.size = 14},
            "%zu runs, %zu letters %s", scene->runs, letters,
            step == FINISH ? "still there" : "deleted");
  *scene =
      (Scene){left, runs->count, scene->round, scene->x, scene->y + 42};
}

static void figure_bill(void) {
  figure_begin("bill", 680, 196);
  watch_board("AAAABBBBBBBABBAAAAAAABBAABBBBB", draw_bill,
              (Scene){.x = 86, .y = 20});
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_rounds();
  figure_verdict();
  figure_bill();
  return 0;
}
