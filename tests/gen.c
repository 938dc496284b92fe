// abgames gen, and the families' promises.
#include "03-even-split/split.h"
#include "05-ring/ring.h"
#include "09-final-verdict/verdict.h"
#include "support/abba_oracle.h"
#include "support/shell.h"

START_TEST(patterns_are_as_described) {
  expect_output("abgames abba gen --family pairs --size 7",
                "1\n7\nAABBAAB\n");
  expect_output(
      "for f in alternating nested two-runs three-runs growing; do "
      "abgames twos gen --family $f --size 9 | tail -n 1; done",
      "ABABABABA\nABABBBABA\nAAAAABBBB\nAAABBBAAA\nABBAAABBB\n");
  expect_output("for f in one-run many-rounds mixed; do "
                "abgames abba gen --family $f --size 16 | tail -n 1; done; "
                "abgames twos gen --family mixed --size 16",
                "AAAAAAAAAAAAAAAA\nAAAABBBBBBBBAAAA\nABABABABAABBBBAA\n"
                "16\nABABBBBBBBBBBABA\n");
}
END_TEST

// Anyone who has noted down a seed relies on these staying as they are.
START_TEST(seeds_give_the_same_boards_everywhere) {
  expect_output("for g in twos abba; do for f in random long-runs sparse "
                "hovering barely-won barely-lost; do "
                "abgames $g gen --family $f --size 1000 --seed 42; done; "
                "done | cksum",
                "2217294004 12084\n");
  expect_output("for s in '' '--seed 1' '--seed 2'; do "
                "abgames twos gen --family random --size 99 $s | cksum; "
                "done | uniq | grep -c .",
                "2\n");
}
END_TEST

START_TEST(bad_requests_are_refused) {
  expect_fault("abgames twos gen --family random", "",
               "needs --family and --size");
  expect_fault("abgames twos gen --family odd --size 3", "",
               "no family 'odd'");
  expect_fault("abgames twos gen --family random --size 0", "", "--size");
  expect_fault("abgames twos gen --family random --size 2000000001", "",
               "--size");
  expect_fault("abgames twos gen --family random --size 3 --seed -1", "",
               "--seed");
  expect_fault("abgames twos gen --family random --size 999999 >&-", "",
               "can't write");
}
END_TEST

static void expect_gap(const Board *board, size_t spare) {
  Ring ring = ring_of(board);
  Shape shape = ring_shape(&ring);
  expect_bool("winnable", spare > 0, ring_winnable(&ring));
  if (board->length >= 4)
    expect_equal("gap", shape.runs / 2 - spare, shape.gap);
}

static void check_won_ring(const Board *board) { expect_gap(board, 1); }
static void check_lost_ring(const Board *board) { expect_gap(board, 0); }

static void expect_tie(const Board *board, bool star) {
  Value value, tie = {0, star};
  expect_memory(reduce_board(board, &value));
  expect_value("value", tie, value);
}

static void check_star(const Board *board) { expect_tie(board, true); }
static void check_zero(const Board *board) { expect_tie(board, false); }

START_TEST(threshold_boards_sit_on_the_threshold) {
  for (size_t n = 1; n < 3000; n += 1 + n / 70) {
    if (n >= 2)
      for_each_in_family("barely-won", TWOS, n, 8, check_won_ring);
    for_each_in_family("barely-lost", TWOS, n, 8, check_lost_ring);
    if (n >= 3) for_each_in_family("barely-won", ABBA, n, 8, check_star);
    for_each_in_family("barely-lost", ABBA, n, 8, check_zero);
  }
}
END_TEST

static void check_one_cut(const Board *board) {
  Flags flags;
  expect_memory(flags_init(&flags, board));
  size_t working = 0;
  for (size_t cut = 1; flags.count % 2 == 0 && cut < flags.count; cut += 2)
    working += !is_blocked(&flags, (Span){0, cut}) &&
               !is_blocked(&flags, (Span){cut, flags.count});
  flags_free(&flags);
  expect_equal("cuts that work", 1, working);
}

static void note_lowest(void *lowest, Step step, const Runs *runs,
                        Value taken) {
  (void)step, (void)runs;
  if (taken.score < *(int64_t *)lowest) *(int64_t *)lowest = taken.score;
}

static void check_swing(const Board *board) {
  Runs runs;
  int64_t lowest = 0;
  expect_memory(runs_init(&runs, board));
  Value value = reduce_runs(&runs, note_lowest, &lowest);
  runs_free(&runs);
  expect(-lowest >= (int64_t)board->length / 10 - 1 && value.score >= -1 &&
             value.score <= 1,
         "the score fell to %lld, and ended at %lld", (long long)lowest,
         (long long)value.score);
}

START_TEST(extreme_boards_keep_their_promises) {
  for (size_t n = 4; n < 1000; n += 1 + n / 70) {
    for_each_in_family("two-nests", TWOS, n, 8, check_one_cut);
    for_each_in_family("seesaw", ABBA, n, 8, check_swing);
  }
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, patterns_are_as_described);
  add_test(suite, seeds_give_the_same_boards_everywhere);
  add_test(suite, bad_requests_are_refused);
  add_test(suite, threshold_boards_sit_on_the_threshold);
  add_test(suite, extreme_boards_keep_their_promises);
}
