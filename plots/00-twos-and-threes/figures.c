#include "00-twos-and-threes/search.h"
#include "support/tiles.h"

static const Style NOTE = {.colour = MUTED, .size = 14};

static Small spell(const char *text) {
  Board board = {0};
  need_memory(board_spell(&board, text));
  Small small = small_from_board(&board);
  board_free(&board);
  return small;
}

static void draw_small(double x, double y, Small small, Span mark) {
  Board board = small_as_board(&small);
  if (small.length > 0) draw_board(x, y, &board, mark);
  else draw_text(x, y + TILE / 2.0, NOTE, "(empty)");
}

static void draw_verdict(double x, double y, bool good, const char *text) {
  Style style = {.colour = good ? GOOD : BAD, .size = 14, .bold = true};
  draw_text(x, y + TILE / 2.0, style, "%s", text);
}

static void figure_move(void) {
  figure_begin("move", 560, 180);
  draw_positions(20, 32, 9);
  draw_tiles(20, 32, "ABAABBBAA", (Span){2, 4});
  draw_text(340, 47, NOTE, "Pick 2 or 3 equal neighbours.");
  draw_tiles(20, 82, "ABaaBBBAA", NO_TILES);
  draw_text(340, 97, NOTE, "Delete them.");
  draw_small(20, 132, small_delete(spell("ABAABBBAA"), 2, 2), NO_TILES);
  draw_text(340, 147, NOTE, "The rest close up.");
  figure_end();
}

// One board a line, each with the move that leads to the next.
static void draw_game(double x, const Move *moves, size_t count) {
  Small board = spell("ABAABBBAA");
  double y = 20;
  for (size_t i = 0; i < count; i++) {
    Move move = moves[i];
    Board letters = small_as_board(&board);
    if (!move_is_legal(&letters, move)) die("a figure's move is illegal");
    draw_small(x, y, board, (Span){move.at, move.at + move.count});
    board = small_delete(board, move.at, move.count);
    y += 44;
  }
  draw_small(x, y, board, NO_TILES);
  draw_verdict(x + 76, y, board.length == 0,
               board.length ? "stuck" : "won");
}

static void figure_games(void) {
  figure_begin("games", 680, 242);
  draw_game(20, (Move[]){{4, 3}, {2, 2}, {2, 2}}, 3);
  draw_line(341, 16, 341, 226, (Pen){.colour = FAINT});
  draw_game(366, (Move[]){{5, 2}, {2, 2}, {1, 2}, {0, 3}}, 4);
  figure_end();
}

typedef struct {
  Memo *memo; // the boards met so far, or NULL to show them all in full
  double y;   // where the next line of play goes
} Tree;

static void draw_branch(double x, double from, double to, Move move) {
  Pen pen = {.colour = MUTED};
  draw_path(NO_COLOUR, pen, "M%g %gh12V%g", x + 6, from + 15, to + 15);
  draw_arrow(x + 18, to + 15, x + 66, to + 15, pen);
  draw_text(x + 38, to + 4, (Style){CENTRE, INK, 13, .mono = true},
            "%zu %zu", move.at + 1, move.count);
}

// Draws a board, and to its right all that can follow from it.
static void draw_tree(Tree *tree, double x, Small board) {
  double y = tree->y, right = tile_x(x, board.length ? board.length : 2);
  draw_small(x, y, board, NO_TILES);
  bool answer, known = memo_recall(tree->memo, small_key(board), &answer);
  Board letters = small_as_board(&board);
  for (size_t at = 0; at < board.length && !known; at++)
    for (Move move = {at, 2}; move.count <= 3; move.count++) {
      if (!move_is_legal(&letters, move)) continue;
      draw_branch(right - 3, y, tree->y, move);
      draw_tree(tree, right + 70, small_delete(board, at, move.count));
    }
  memo_remember(tree->memo, small_key(board), search_winnable(board, NULL));
  if (tree->y > y) return;
  if (known) draw_text(right + 6, y + 15, NOTE, "in the memo");
  else
    draw_verdict(right + 6, y, !board.length,
                 board.length ? "stuck" : "won");
  tree->y += 44;
}

static void figure_tree(void) {
  figure_begin("tree", 560, 200);
  draw_tree(&(Tree){NULL, 20}, 20, spell("AABBA"));
  figure_end();
}

static void figure_memo(void) {
  Memo memo;
  need_memory(memo_init(&memo));
  figure_begin("memo", 660, 200);
  draw_tree(&(Tree){&memo, 20}, 20, spell("ABAABB"));
  figure_end();
  memo_free(&memo);
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_move();
  figure_games();
  figure_tree();
  figure_memo();
  return 0;
}
