#include "06-ab-vs-ba/names.h"
#include "07-star-reduction/stars.h"
#include "io/spell.h"
#include "support/run_tiles.h"

#include <string.h>

static const char EXAMPLE[] = "AABAABBABAAB";
static const Style NOTE = {.colour = MUTED, .size = 14};

// One player's move, and the board that it leaves.
static void draw_move(double y, Small small, size_t at) {
  Player player = small_letter(small, at) == A ? ABEL : BART;
  Colour colour = player == ABEL ? INK_A : INK_B;
  Board board = small_as_board(&small);
  draw_board(20, y, &board, (Span){at, at + 2});
  bracket_below(20, y, (Span){at, at + 2}, colour, player_name(player));
  double end = tile_x(20, board.length);
  draw_arrow(end + 10, y + 15, end + 55, y + 15, (Pen){colour, 2, false});
  small = small_delete(small, at, 2);
  board = small_as_board(&small);
  draw_board(end + 68, y, &board, NO_TILES);
}

static void figure_either(void) {
  Small board = small_from_text("BAABAABB");
  figure_begin("either", 568, 200);
  bracket_above(20, 44, (Span){2, 5}, INK, "ABA");
  draw_move(44, board, 2);
  draw_move(124, board, 3);
  figure_end();
}

// Draws one chain and what is left of it.
static void draw_chain(double x, const char *chain) {
  Runs runs = runs_spelling(chain);
  draw_runs(x, 75, &runs, NO_TILES);
  size_t zigzags = reduce_stars(&runs);
  if (zigzags > 0) {
    draw_arrow(x + 15, 112, x + 15, 143, (Pen){0});
    draw_text(x + 26, 127, (Style){.size = 14}, "%zu zigzag%s", zigzags,
              zigzags > 1 ? "s" : "");
  }
  draw_runs(x, 150, &runs, NO_TILES);
  runs_free(&runs);
}

static void figure_chains(void) {
  figure_begin("chains", 640, 200);
  draw_text(20, 35, NOTE, "the board");
  draw_tiles(110, 20, EXAMPLE, NO_TILES);
  draw_text(20, 90, NOTE, "its chains");
  draw_text(20, 165, NOTE, "what is left");
  double x = 110;
  for (size_t begin = 0, end = 1; EXAMPLE[begin]; end++) {
    if (EXAMPLE[end] && EXAMPLE[end] != EXAMPLE[end - 1]) continue;
    char chain[sizeof EXAMPLE] = "";
    memcpy(chain, EXAMPLE + begin, end - begin);
    draw_chain(x, chain);
    x = tile_x(x, end - begin) + 30;
    begin = end;
  }
  figure_end();
}

// A pile of runs, with its first run at the bottom.
static void draw_pile(double x, double floor, const Runs *runs) {
  for (size_t run = 0; run < runs->count; run++) {
    Letter letter = run_letter(runs, run);
    double y = floor - 31.0 * (double)(run + 1);
    Pen pen = {letter == A ? INK_A : INK_B, 1, false};
    draw_box(x, y, 44, 28, letter == A ? FILL_A : FILL_B, pen);
    draw_text(x + 22, y + 14,
              (Style){CENTRE, INK, .bold = true, .mono = true}, "%c%zu",
              letter_name(letter), runs->lengths[run]);
  }
  draw_line(x - 4, floor, x + 48, floor, (Pen){.colour = MUTED});
}

// Brackets the three runs that lie at the top of a pile.
static void bracket_zigzag(double x, double floor, size_t runs) {
  double top = floor - 31.0 * (double)runs;
  draw_path(NO_COLOUR, (Pen){0}, "M%g %gh5v86h-5", x + 48, top + 2);
  draw_text(x + 25, top - 13, (Style){CENTRE, .size = 13, .bold = true},
            "zigzag");
}

// Each step pushes a run, and lets the real reduction look at the stack.
static void figure_stack(void) {
  Runs runs = runs_spelling(EXAMPLE);
  Runs stack = {runs.lengths, 0, runs.first};
  figure_begin("stack", 664, 200);
  double x = 22;
  for (size_t run = 0; run < runs.count; run++, x += 64) {
    size_t length = runs.lengths[run];
    stack.lengths[stack.count++] = length;
    draw_text(x + 22, 178, (Style){CENTRE, MUTED, .size = 13}, "push %c%zu",
              letter_name(run_letter(&runs, run)), length);
    size_t lengths[sizeof EXAMPLE];
    Runs pushed = {lengths, stack.count, stack.first};
    memcpy(lengths, stack.lengths, stack.count * sizeof *lengths);
    draw_pile(x, 160, &pushed);
    if (reduce_stars(&stack) == 0) continue;
    bracket_zigzag(x, 160, pushed.count);
    x += 64;
    draw_pile(x, 160, &stack);
    draw_text(x + 22, 178, (Style){CENTRE, .size = 13, .bold = true},
              "take it");
  }
  figure_end();
  runs_free(&runs);
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_either();
  figure_chains();
  figure_stack();
  return 0;
}
