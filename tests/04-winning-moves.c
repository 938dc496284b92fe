#include "04-winning-moves/slow/slow.h"
#include "support/twos_oracle.h"
#include "support/twos_replay.h"

// Boards up to this length test a function. Longer ones test the theory.
enum { SHORT = 13 };

static Plan noted_plan(const Board *board, Split split) {
  note_call("make_plan(board, split)");
  return make_plan(board, split);
}

// As plan_for, but then notes the call that comes next.
static bool plan_then(const char *call, const Board *board, Plan *plan) {
  Split split = split_of(board);
  if (!split.winnable) return false;
  *plan = noted_plan(board, split);
  note_call(call);
  return true;
}

static Plan plan_of(const char *call, const char *text) {
  Plan plan;
  expect(plan_then(call, board_of(text), &plan),
         "expected a winnable board");
  return plan;
}

static const char PLAY_RUNS[] = "play_runs(&plan, sink, context)";
static const char PLAY_MOVES[] = "play_moves(&plan, sink, context)";
static const char COUNT_MOVES[] = "count_moves(&plan)";

START_TEST(bites_take_threes_and_never_leave_one) {
  for (size_t length = 2; length <= 100; length++) {
    note_case(length, "a run of %zu letters", length);
    bool three_fits = length == 3 || length >= 5;
    note_call_with("next_bite(%zu)", length);
    expect_equal("result", three_fits ? 3 : 2, next_bite(length));
  }
}
END_TEST

static void expect_pivot(const char *part, const char *side, Pivot expected,
                         Pivot actual) {
  expect_equal(format_text("result.%s.%s.run", part, side), expected.run,
               actual.run);
  expect_equal(format_text("result.%s.%s.at", part, side), expected.at,
               actual.at);
}

static void expect_part(const char *part, Part expected, Part actual) {
  expect_equal(format_text("result.%s.runs", part), expected.runs,
               actual.runs);
  if (expected.runs == 0) return;
  expect_pivot(part, "left", expected.left, actual.left);
  expect_pivot(part, "right", expected.right, actual.right);
}

static void expect_plan(const char *text, Part first, Part second) {
  const Board *board = board_of(text);
  Plan plan = noted_plan(board, split_of(board));
  expect_part("first", first, plan.first);
  expect_part("second", second, plan.second);
}

START_TEST(pivots_of_the_examples) {
  expect_plan("ABAABABAABA", (Part){9, {2, 2}, {6, 7}}, (Part){0});
  expect_plan("ABBABAAB", (Part){3, {1, 1}, {1, 1}},
              (Part){3, {1, 5}, {1, 5}});
}
END_TEST

static Pivot pivot_at(const Runs *runs, size_t begin, size_t run) {
  size_t at = 0;
  for (size_t i = 0; i < run; i++) at += runs->lengths[i];
  return (Pivot){run - begin, at};
}

// Also the lemma: the pivots lie inside the part, at most k apart.
static Part part_by_hand(const Runs *runs, Span span) {
  if (span.begin == span.end) return (Part){0};
  size_t left = middle_of(span), right = left;
  while (left > span.begin && runs->lengths[left] < 2) left--;
  while (right + 1 < span.end && runs->lengths[right] < 2) right++;
  expect(runs->lengths[left] >= 2 && runs->lengths[right] >= 2 &&
             right - left <= (span.end - span.begin) / 2,
         "expected long runs at most k apart, got %zu and %zu", left,
         right);
  return (Part){span.end - span.begin, pivot_at(runs, span.begin, left),
                pivot_at(runs, span.begin, right)};
}

static void check_pivots(const Board *board) {
  Split split = split_of(board);
  if (!split.winnable) return;
  Plan plan = noted_plan(board, split);
  expect(plan.board == board, "result.board: expected board, got %s",
         plan.board ? "another" : "NULL");
  Runs runs;
  expect_memory(runs_init(&runs, board));
  expect_part("first", part_by_hand(&runs, (Span){0, split.cut}),
              plan.first);
  expect_part("second", part_by_hand(&runs, (Span){split.cut, split.runs}),
              plan.second);
  runs_free(&runs);
}

START_TEST(pivots_are_the_nearest_long_runs) {
  for_each_board(SHORT, check_pivots);
  for_each_in_family(NULL, TWOS, 200, 2, check_pivots);
}
END_TEST

// The runs that a sink has heard of.
typedef struct {
  size_t count;
  Span runs[SMALL_LIMIT];
} Deletions;

static void note_deletion(void *context, size_t at, size_t length) {
  Deletions *heard = context;
  if (heard->count < SMALL_LIMIT)
    heard->runs[heard->count++] = (Span){at, at + length};
}

static const char *deletion_text(const Deletions *heard, size_t i) {
  if (i >= heard->count) return "none";
  Span run = heard->runs[i];
  return format_text("{at %zu, length %zu}", run.begin,
                     run.end - run.begin);
}

static void check_runs(const Board *board) {
  Plan plan;
  if (!plan_then(PLAY_RUNS, board, &plan)) return;
  Deletions slow = {0}, fast = {0};
  Small letters = small_from_board(board);
  Board copy = small_as_board(&letters);
  play_slowly(&copy, note_deletion, &slow);
  play_runs(&plan, note_deletion, &fast);
  for (size_t i = 0; i <= slow.count; i++)
    expect(memcmp(&slow.runs[i], &fast.runs[i], sizeof(Span)) == 0,
           "deletion %zu: expected %s, got %s", i + 1,
           deletion_text(&slow, i), deletion_text(&fast, i));
}

START_TEST(deletions_are_the_first_solvers) {
  for_each_board(SHORT, check_runs);
  for (size_t length = SHORT + 1; length <= SMALL_LIMIT; length++)
    for_each_in_family(NULL, TWOS, length, 1, check_runs);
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

static void check_whole_runs(const Board *board, Split split) {
  Plan plan = make_plan(board, split);
  Standing now = {small_from_board(board), board->length, 0};
  play_runs(&plan, delete_whole_run, &now);
  expect_equal("letters left at the end", 0, now.board.length);
  expect_equal("deletions", split.runs / 2 + 1, now.deletions);
}

// Theorem 4.2 and Lemma 4.3 hold for any cut that works.
static void check_every_cut(const Board *board) {
  Flags flags;
  expect_memory(flags_init(&flags, board));
  size_t runs = flags.count;
  if (runs % 2 == 1 && !is_blocked(&flags, (Span){0, runs}))
    check_whole_runs(board, (Split){true, runs, runs});
  for (size_t cut = 1; runs % 2 == 0 && cut < runs; cut += 2)
    if (cut_works(&flags, cut))
      check_whole_runs(board, (Split){true, cut, runs});
  flags_free(&flags);
}

START_TEST(whole_runs_go_from_right_to_left) {
  for_each_board(16, check_every_cut);
}
END_TEST

START_TEST(moves_of_the_examples) {
  static const char *const examples[][2] = {
      {"AA", "1 2"},
      {"AABBA", "3 2, 1 3"},
      {"AAAAAAA", "1 3, 1 2, 1 2"},
      {"ABBABAAB", "6 2, 5 2, 2 2, 1 2"},
      {"ABAABBBAA", "3 2, 2 2, 2 2, 1 3"},
      {"ABAABABAABA", "8 2, 7 2, 3 2, 2 2, 1 3"}};
  for (size_t i = 0; i < sizeof examples / sizeof *examples; i++) {
    Plan plan = plan_of(PLAY_MOVES, examples[i][0]);
    expect_moves(examples[i][1], &plan);
  }
}
END_TEST

static void check_moves(const Board *board) {
  Plan plan;
  if (!plan_then(PLAY_MOVES, board, &plan)) return;
  Replay replay = replay_start(board);
  play_moves(&plan, replay_move, &replay);
  replay_finish(&replay);
}

START_TEST(moves_empty_the_board) {
  for_each_board(SHORT, check_moves);
  for (size_t length = 60; length <= 200; length += 4)
    for_each_in_family(NULL, TWOS, length, 1, check_moves);
  for_each_in_family("nested", TWOS, 1000000, 1, check_moves);
}
END_TEST

static void tally_move(void *total, Move move) {
  (void)move;
  ++*(size_t *)total;
}

static void check_count(const Board *board) {
  Plan plan;
  if (!plan_then(PLAY_MOVES, board, &plan)) return;
  size_t moves = 0;
  play_moves(&plan, tally_move, &moves);
  note_call(COUNT_MOVES);
  expect_equal("result", moves, count_moves(&plan));
}

START_TEST(moves_are_counted) {
  for_each_board(SHORT, check_count);
  for_each_in_family(NULL, TWOS, 10001, 1, check_count);
}
END_TEST

static void check_answer(const Board *board) {
  expect_bool("winnable", oracle_winnable(board), split_of(board).winnable);
  check_moves(board);
}

START_TEST(every_winnable_board_is_emptied) {
  for_each_board(TWOS_EXHAUSTIVE, check_answer);
}
END_TEST

START_TEST(tempting_claims_fail) {
  // Not every whole run may be deleted: AABBA without its AA is lost.
  expect_bool("winnable", true, oracle_winnable(board_of("AABBA")));
  expect_bool("winnable", false, oracle_winnable(board_of("BBA")));
  // A lost board needn't have pivots: these two have no long run at all.
  expect_bool("winnable", false, split_of(board_of("A")).winnable);
  expect_bool("winnable", false, split_of(board_of("ABA")).winnable);
  // Pairs would take three moves here.
  Plan plan = plan_of(COUNT_MOVES, "AAAAAA");
  expect_equal("count_moves", 2, count_moves(&plan));
}
END_TEST

START_TEST(large_boards) {
  for_each_in_family("barely-won", TWOS, 10000, 40, check_moves);
  for_each_in_family(NULL, TWOS, 100001, 1, check_moves);
  for_each_in_family("barely-won", TWOS, 1000000, 2, check_moves);
}
END_TEST

void add_tests(Suite *suite) {
  add_test_of(suite, make_plan, pivots_are_the_nearest_long_runs);
  add_test_of(suite, make_plan, pivots_of_the_examples);
  add_test_of(suite, play_runs, deletions_are_the_first_solvers);
  add_test_of(suite, next_bite, bites_take_threes_and_never_leave_one);
  add_test_of(suite, play_moves, moves_of_the_examples);
  add_test_of(suite, play_moves, moves_empty_the_board);
  add_test_of(suite, count_moves, moves_are_counted);
  add_test(suite, whole_runs_go_from_right_to_left);
  add_test(suite, every_winnable_board_is_emptied);
  add_test(suite, tempting_claims_fail);
  add_test(suite, large_boards);
}
