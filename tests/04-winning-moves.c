#include "support/twos_oracle.h"
#include "support/twos_replay.h"

static Plan plan_of(const char *text) {
  Plan plan;
  expect(plan_for(board_of(text), &plan), "expected a winnable board");
  return plan;
}

START_TEST(bites_take_threes_and_never_leave_one) {
  for (size_t length = 2; length <= 100; length++) {
    note_case(length, "a run of %zu letters", length);
    bool three_fits = length == 3 || length >= 5;
    expect_equal("next_bite", three_fits ? 3 : 2, next_bite(length));
  }
}
END_TEST

static void expect_pivot(Pivot expected, Pivot actual) {
  expect_equal("a pivot's run", expected.run, actual.run);
  expect_equal("a pivot's position", expected.at, actual.at);
}

START_TEST(pivots_of_the_examples) {
  Plan plan = plan_of("ABAABABAABA");
  expect_equal("first.runs", 9, plan.first.runs);
  expect_equal("second.runs", 0, plan.second.runs);
  expect_pivot((Pivot){2, 2}, plan.first.left);
  expect_pivot((Pivot){6, 7}, plan.first.right);
  plan = plan_of("ABBABAAB");
  expect_equal("second.runs", 3, plan.second.runs);
  expect_pivot((Pivot){1, 5}, plan.second.left);
  expect_pivot((Pivot){1, 5}, plan.second.right);
}
END_TEST

static Pivot pivot_at(const Runs *runs, size_t begin, size_t run) {
  size_t at = 0;
  for (size_t i = 0; i < run; i++) at += runs->lengths[i];
  return (Pivot){run - begin, at};
}

// Also the lemma: the pivots lie inside the part, at most k apart.
static void check_part(const Runs *runs, Span span, Part part) {
  expect_equal("a part's runs", span.end - span.begin, part.runs);
  if (span.begin == span.end) return;
  size_t left = middle_of(span), right = left;
  while (left > span.begin && runs->lengths[left] < 2) left--;
  while (right + 1 < span.end && runs->lengths[right] < 2) right++;
  expect(runs->lengths[left] >= 2 && runs->lengths[right] >= 2 &&
             right - left <= part.runs / 2,
         "expected long runs at most k apart, got %zu and %zu", left,
         right);
  expect_pivot(pivot_at(runs, span.begin, left), part.left);
  expect_pivot(pivot_at(runs, span.begin, right), part.right);
}

static void check_pivots(const Board *board) {
  Split split = split_of(board);
  if (!split.winnable) return;
  Plan plan = make_plan(board, split);
  expect(plan.board == board, "expected the plan to borrow the board");
  Runs runs;
  expect_memory(runs_init(&runs, board));
  check_part(&runs, (Span){0, split.cut}, plan.first);
  check_part(&runs, (Span){split.cut, split.runs}, plan.second);
  runs_free(&runs);
}

START_TEST(pivots_are_the_nearest_long_runs) {
  for_each_board(15, check_pivots);
}
END_TEST

// A board as it now stands, and where the last deleted run began.
typedef struct {
  Small board;
  size_t last_start, deletions;
} Standing;

static void delete_whole_run(void *context, size_t at, size_t length) {
  Standing *now = context;
  Small board = now->board;
  expect(length >= 2 && at < board.length && length <= board.length - at,
         "expected a long run, got %zu letters at %zu", length, at);
  size_t begin = at, end = at;
  Letter letter = small_letter(board, at);
  while (begin > 0 && small_letter(board, begin - 1) == letter) begin--;
  while (end < board.length && small_letter(board, end) == letter) end++;
  expect_equal("the start of the run", begin, at);
  expect_equal("the length of the run", end - begin, length);
  expect(at < now->last_start, "expected a start left of %zu, got %zu",
         now->last_start, at);
  *now =
      (Standing){small_delete(board, at, length), at, now->deletions + 1};
}

static void check_runs(const Board *board) {
  Plan plan;
  if (!plan_for(board, &plan)) return;
  Standing now = {small_from_board(board), board->length, 0};
  play_runs(&plan, delete_whole_run, &now);
  expect_equal("letters left at the end", 0, now.board.length);
  expect_equal("deletions", (plan.first.runs + plan.second.runs) / 2 + 1,
               now.deletions);
}

START_TEST(whole_runs_go_from_right_to_left) {
  for_each_board(TWOS_EXHAUSTIVE, check_runs);
}
END_TEST

START_TEST(moves_of_the_examples) {
  static const char *const examples[][2] = {
      {"AA", "1 2"},
      {"AAAAAAA", "1 3, 1 2, 1 2"},
      {"AABBA", "3 2, 1 3"},
      {"ABBABAAB", "6 2, 5 2, 2 2, 1 2"},
      {"ABAABBBAA", "3 2, 2 2, 2 2, 1 3"},
      {"ABAABABAABA", "8 2, 7 2, 3 2, 2 2, 1 3"}};
  for (size_t i = 0; i < sizeof examples / sizeof *examples; i++) {
    Plan plan = plan_of(examples[i][0]);
    expect_moves(examples[i][1], &plan);
  }
}
END_TEST

static void check_moves(const Board *board) {
  Plan plan;
  if (!plan_for(board, &plan)) return;
  Replay replay = replay_start(board);
  play_moves(&plan, replay_move, &replay);
  expect_equal("count_moves", replay.moves, count_moves(&plan));
  replay_finish(&replay);
}

static void check_answer(const Board *board) {
  expect_bool("winnable", oracle_winnable(board), split_of(board).winnable);
  check_moves(board);
}

START_TEST(every_winnable_board_is_emptied) {
  for_each_board(TWOS_EXHAUSTIVE, check_answer);
}
END_TEST

// A later chapter may hand over some other cut than the smallest.
static void check_every_cut(const Board *board) {
  Flags flags;
  expect_memory(flags_init(&flags, board));
  for (size_t cut = 1; flags.count % 2 == 0 && cut < flags.count;
       cut += 2) {
    if (!cut_works(&flags, cut)) continue;
    Plan plan = make_plan(board, (Split){true, cut, flags.count});
    Standing now = {small_from_board(board), board->length, 0};
    play_runs(&plan, delete_whole_run, &now);
    expect_equal("letters left at the end", 0, now.board.length);
  }
  flags_free(&flags);
}

START_TEST(any_working_cut_will_do) { for_each_board(14, check_every_cut); }
END_TEST

START_TEST(tempting_claims_fail) {
  // Not every whole run may be deleted: AABBA without its AA is lost.
  expect_bool("winnable", true, oracle_winnable(board_of("AABBA")));
  expect_bool("winnable", false, oracle_winnable(board_of("BBA")));
  // A lost board needn't have pivots: these two have no long run at all.
  expect_bool("winnable", false, split_of(board_of("A")).winnable);
  expect_bool("winnable", false, split_of(board_of("ABA")).winnable);
  // Pairs would take three moves here.
  Plan plan = plan_of("AAAAAA");
  expect_equal("count_moves", 2, count_moves(&plan));
}
END_TEST

START_TEST(boards_that_cross_words_of_memory) {
  for (size_t length = 60; length <= 200; length++)
    for_each_in_family(NULL, TWOS, length, 2, check_moves);
}
END_TEST

START_TEST(large_boards) {
  for_each_in_family("barely-won", TWOS, 10000, 40, check_moves);
  for_each_in_family(NULL, TWOS, 100001, 1, check_moves);
  for_each_in_family("barely-won", TWOS, 1000000, 2, check_moves);
  for_each_in_family("nested", TWOS, 1000000, 1, check_moves);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, bites_take_threes_and_never_leave_one);
  add_test(suite, pivots_of_the_examples);
  add_test(suite, pivots_are_the_nearest_long_runs);
  add_test(suite, whole_runs_go_from_right_to_left);
  add_test(suite, moves_of_the_examples);
  add_test(suite, every_winnable_board_is_emptied);
  add_test(suite, any_working_cut_will_do);
  add_test(suite, tempting_claims_fail);
  add_test(suite, boards_that_cross_words_of_memory);
  add_test(suite, large_boards);
}
