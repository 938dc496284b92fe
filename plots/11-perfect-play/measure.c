#include "support/measure.h"
#include "11-perfect-play/greedy.h"
#include "11-perfect-play/perfect.h"

#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 3000, CHEAP_LETTERS = 16, MOST_LETTERS = 128 };

static uint64_t by_lone_records(const void *input) {
  const Board *board = input;
  bool *wins = malloc(board->length);
  need_memory(wins != NULL);
  size_t count =
      find_winning_moves(board, records_value(board), ABEL, wins);
  free(wins);
  return count;
}

static uint64_t by_trying_each(const void *input) {
  const Board *board = input;
  Board copy = {0};
  uint64_t count = 0;
  for (size_t at = 0; at < board->length; at++) {
    if (!can_delete(board, at, ABEL)) continue;
    need_memory(board_reset(&copy, 0) && board_append(&copy, board));
    board_delete(&copy, (Span){at, at + 2});
    count += !value_wins(records_value(&copy), BART);
  }
  board_free(&copy);
  return count;
}

static void runtime(void) {
  for (size_t length = 10; length <= 10000; length *= 10)
    time_family("trying each move", "random", ABBA, length, by_trying_each);
  for (size_t length = 10; length <= 1000000; length *= 10)
    time_family("lone records", "random", ABBA, length, by_lone_records);
}

// Chooses a move, or returns the board's length if there is none.
typedef size_t Strategy(const Board *board, Player mover, Random *random);

static size_t perfectly(const Board *board, Player mover, Random *random) {
  (void)random;
  bool wins[MOST_LETTERS];
  return perfect_move(board, mover, wins);
}

static size_t greedily(const Board *board, Player mover, Random *random) {
  (void)random;
  return greedy_move(board, mover);
}

// Perfect in a won game, and greedy in a lost one.
static size_t cunningly(const Board *board, Player mover, Random *random) {
  bool won = value_wins(records_value(board), mover);
  return (won ? perfectly : greedily)(board, mover, random);
}

static size_t randomly(const Board *board, Player mover, Random *random) {
  size_t moves[MOST_LETTERS], count = 0;
  for (size_t at = 0; at < board->length; at++)
    if (can_delete(board, at, mover)) moves[count++] = at;
  return count > 0 ? moves[random_below(random, count)] : board->length;
}

static bool abel_wins_game(Board *board, Strategy *const plays[2],
                           Random *random) {
  for (Player mover = ABEL;; mover = opponent(mover)) {
    size_t at = plays[mover](board, mover, random);
    if (at == board->length) return mover == BART;
    board_delete(board, (Span){at, at + 2});
  }
}

// Tries random boards, from the seed after *seed, until one is worth *.
// So every such board of this length is as likely as any other.
static void deal_star(size_t length, uint64_t *seed, Board *board) {
  Value value;
  do {
    need_memory(
        family_board(family_named("random"), ABBA, length, ++*seed, board));
    value = records_value(board);
  } while (value.score != 0 || !value.star);
}

// Every pairing gets the same boards.
static void play_match(const char *series, Strategy *const plays[2],
                       size_t length) {
  Board board = {0};
  Random random = {~(uint64_t)length}; // far from the boards' seeds
  uint64_t won = 0, seed = 0;
  for (int game = 0; game < GAMES; game++) {
    deal_star(length, &seed, &board);
    won += abel_wins_game(&board, plays, &random);
  }
  board_free(&board);
  sampled_row(series, length, won, GAMES);
}

static void win_rate(void) {
  static Strategy *const strategies[] = {perfectly, greedily, randomly};
  static const char *const names[] = {"perfect", "greedy", "random"};
  size_t most = all_rows() ? MOST_LETTERS : CHEAP_LETTERS;
  for (size_t abel = 0; abel < 3; abel++)
    for (size_t bart = 0; bart < 3; bart++) {
      char series[32];
      snprintf(series, sizeof series, "%s v %s", names[abel], names[bart]);
      Strategy *plays[] = {strategies[abel], strategies[bart]};
      for (size_t length = 8; length <= most; length *= 2)
        play_match(series, plays, length);
    }
  Strategy *plays[] = {greedily, cunningly};
  for (size_t length = 8; length <= most; length *= 2)
    play_match("greedy v cunning", plays, length);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
