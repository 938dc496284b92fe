#include "support/twos_replay.h"

static Plan plan_of(const Board *board) {
  Plan plan;
  expect(plan_for(board, &plan), "expected a winnable board");
  return plan;
}

START_TEST(by_hand) {
  Plan plan = plan_of(board_of("ABAABAABBBA"));
  expect_equal("left pivot", 2, plan.first.left.run);
  expect_equal("right pivot", 4, plan.first.right.run);
  expect_moves("6 2, 3 2, 2 3, 2 2, 1 2", &plan);
}
END_TEST

// Plays the two parts in the wrong order, with their positions unchanged.
typedef struct {
  Small board;
  bool legal;
} Trial;

static void try_move(void *context, Move move) {
  Trial *trial = context;
  Board board = small_as_board(&trial->board);
  trial->legal = trial->legal && move_is_legal(&board, move);
  if (trial->legal)
    trial->board = small_delete(trial->board, move.at, move.count);
}

static void check_left_part_first(const Board *board) {
  Plan plan;
  if (!plan_for(board, &plan) || plan.second.runs == 0) return;
  Trial trial = {small_from_board(board), true};
  play_moves(&(Plan){.board = board, .first = plan.first}, try_move,
             &trial);
  expect_bool("the left part's moves are legal", true, trial.legal);
  play_moves(&(Plan){.board = board, .first = plan.second}, try_move,
             &trial);
  expect_bool("the right part's moves are legal", false, trial.legal);
}

START_TEST(left_part_first) {
  Plan plan = plan_of(board_of("AABB"));
  expect_moves("3 2, 1 2", &plan);
  for_each_board(14, check_left_part_first);
}
END_TEST

enum { NEVER = 100 }; // more moves than any small board can take

// The fewest moves that empty the board, or NEVER.
static size_t fewest_moves(Small board) {
  if (board.length == 0) return 0;
  Board letters = small_as_board(&board);
  size_t fewest = NEVER;
  for (size_t at = 0; at < board.length; at++)
    for (size_t count = 2; count <= 3; count++) {
      if (!move_is_legal(&letters, (Move){at, count})) continue;
      size_t moves = 1 + fewest_moves(small_delete(board, at, count));
      if (moves < fewest) fewest = moves;
    }
  return fewest;
}

static void check_fewest(const Board *board) {
  Plan plan;
  if (plan_for(board, &plan))
    expect_equal("moves", fewest_moves(small_from_board(board)),
                 count_moves(&plan));
}

START_TEST(flags_and_length_do_not_decide_the_fewest) {
  expect_equal("fewest", 3, fewest_moves(small_of("ABBAAA")));
  expect_equal("fewest", 2, fewest_moves(small_of("ABBBAA")));
}
END_TEST

START_TEST(the_method_is_not_the_shortest) {
  expect_equal("fewest", 4, fewest_moves(small_of("AAAABBAABB")));
  Plan plan = plan_of(board_of("AAAABBAABB"));
  expect_equal("count_moves", 5, count_moves(&plan));
  for_each_board(9, check_fewest);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, by_hand);
  add_test(suite, left_part_first);
  add_test(suite, flags_and_length_do_not_decide_the_fewest);
  add_test(suite, the_method_is_not_the_shortest);
}
