#include "12-speed/speed.h"
#include "support/harness.h"

static Summary summary_of(const Board *board) {
  Summary summary = {{0, 0}, {0, 0}};
  for (size_t at = 0; at < board->length; at++)
    summary =
        summary_join(summary, summarise_letter(board_letter(board, at)));
  return summary;
}

static Walk walk_of(const Board *board) {
  Walk walk = {0};
  for (size_t at = 0; at < board->length; at++)
    walk_step(&walk, board_letter(board, at));
  return walk;
}

START_TEST(exercise_1_one_summary_two_walks) {
  const char *twins[] = {"ABBA", "BAAB"};
  for (size_t i = 0; i < 2; i++) {
    Summary summary = summary_of(board_of(twins[i]));
    ck_assert(summary.lead[A] == 0 && summary.most[A] == 1 &&
              summary.most[B] == 1);
    Walk walk = walk_of(board_of(twins[i]));
    ck_assert(walk.records[i] == 1 && walk.records[1 - i] == 0);
  }
  // No shorter pair does it.
  for (uint64_t one = 1; one < 16; one++)
    for (uint64_t other = 1; other < one; other++) {
      uint64_t a = one & low_bits(highest_one(one)),
               b = other & low_bits(highest_one(other));
      Board first = {&a, highest_one(one), 1},
            second = {&b, highest_one(other), 1};
      Summary s = summary_of(&first), t = summary_of(&second);
      if (s.lead[A] == t.lead[A] && s.most[A] == t.most[A] &&
          s.most[B] == t.most[B])
        ck_assert_int_eq(walk_of(&first).records[A],
                         walk_of(&second).records[A]);
    }
}
END_TEST

// Bit i of `ends` is 1 where `have` 1s in a row end at bit i.
static bool has_streak(uint64_t ends, size_t wanted) {
  for (size_t have = 1; have < wanted;) {
    size_t more = wanted - have < have ? wanted - have : have;
    ends &= ends << more;
    have += more;
  }
  return ends != 0;
}

START_TEST(exercise_2_streaks_by_doubling) {
  Random random = {2};
  for (size_t round = 0; round < 2000; round++) {
    uint64_t bits = 0;
    for (size_t i = 0; i < round % 9; i++) bits |= random_bits(&random);
    size_t longest = 0;
    for (size_t at = 0, streak = 0; at < 64; at++) {
      streak = bits >> at & 1 ? streak + 1 : 0;
      if (streak > longest) longest = streak;
    }
    for (size_t wanted = 1; wanted <= 64; wanted++)
      expect_bool("has_streak", longest >= wanted,
                  has_streak(bits, wanted));
  }
}
END_TEST

// Climbs to one past the reach, falls to the same depth, and waits.
static void push_awkward_block(Board *board, Walk *walk) {
  int64_t goals[] = {walk->reach + 1, -walk->reach - 1};
  if (walk->height < 0) goals[0] = goals[1], goals[1] = -goals[0];
  for (size_t i = 0, reached = 0; i < BLOCK; i++) {
    int64_t goal = goals[reached > 0];
    Letter letter =
        walk->height < goal || (walk->height == goal && goal < 0) ? A : B;
    walk_step(walk, letter);
    expect_memory(board_push(board, letter));
    reached += walk->height == goals[0];
  }
}

START_TEST(exercise_3_the_most_awkward_board) {
  Board board = {0};
  Walk walk = {0};
  size_t failed = 0;
  for (size_t block = 0; block < 400; block++) {
    Walk before = walk;
    push_awkward_block(&board, &walk);
    Board last = {board.words + block * BLOCK / 64, BLOCK, 0};
    failed += !walk_leap(&before, summary_of(&last));
  }
  ck_assert_uint_eq(failed, 255);
  board_free(&board);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, exercise_1_one_summary_two_walks);
  add_test(suite, exercise_2_streaks_by_doubling);
  add_test(suite, exercise_3_the_most_awkward_board);
}
