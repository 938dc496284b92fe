#include "07-star-reduction/stars.h"
#include "08-global-subtraction/subtraction.h"
#include "09-final-verdict/verdict.h"
#include "support/run_lists.h"

static Value value_of(const Board *board) {
  Value value = {0};
  note_call("reduce_board(board, &value)");
  expect_bool("result", true, reduce_board(board, &value));
  return value;
}

START_TEST(a_value_names_the_winner) {
  static const struct {
    Value value;
    bool abel, bart; // does each win when he starts?
  } cases[] = {{{0, false}, false, false},
               {{0, true}, true, true},
               {{1, false}, true, false},
               {{1, true}, true, false},
               {{-1, false}, false, true},
               {{-1, true}, false, true},
               {{(int64_t)1 << 32, false}, true, false},
               {{-((int64_t)1 << 32), true}, false, true}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    Value value = cases[i].value;
    note_as("value", i, "%s", value_name(value).text);
    note_call("value_wins(value, ABEL)");
    expect_bool("result", cases[i].abel, value_wins(value, ABEL));
    note_call("value_wins(value, BART)");
    expect_bool("result", cases[i].bart, value_wins(value, BART));
  }
}
END_TEST

static void check_finish(const Board *board) {
  Runs runs = runs_of(board);
  note_call("finishing_score(runs)");
  if (runs.count <= 2)
    expect_value("result", oracle_value(board),
                 ((Value){finishing_score(&runs), false}));
  runs_free(&runs);
}

START_TEST(two_runs_are_worth_the_shorter) {
  check_finish(board_of(""));
  for_each_board(VALUE_LIMIT, check_finish);
}
END_TEST

START_TEST(the_samples) {
  expect_value("value", ((Value){0, false}), value_of(board_of("")));
  expect_value("value", ((Value){1, true}), value_of(board_of("ABAAB")));
  expect_value("value", ((Value){0, false}), value_of(board_of("AABBA")));
  expect_value("value", ((Value){-1, false}),
               value_of(board_of("BAAABBA")));
  expect_value("value", ((Value){1, false}),
               value_of(board_of("BAAAABBBAABAABBBBA")));
}
END_TEST

static void check_value(const Board *board) {
  expect_value("value", oracle_value(board), value_of(board));
}

START_TEST(values_agree_with_search) {
  for_each_board(VALUE_LIMIT, check_value);
}
END_TEST

static void check_winners(const Board *board) {
  Value value = value_of(board);
  expect_bool("Abel, starting, wins", oracle_wins(board, ABEL),
              value_wins(value, ABEL));
  expect_bool("Bart, starting, wins", oracle_wins(board, BART),
              value_wins(value, BART));
}

START_TEST(winners_agree_with_search) {
  for_each_board(ABBA_EXHAUSTIVE, check_winners);
}
END_TEST

// ---- The steps, as a watcher sees them

// Takes each step again, on runs of its own.
typedef struct {
  Runs runs;
  Value taken;
  Step next;
  bool finished;
} Shadow;

static void take_step(Shadow *shadow) {
  if (shadow->next == STAR_REDUCTION) {
    shadow->taken.star ^= reduce_stars(&shadow->runs) % 2;
    shadow->next = shadow->runs.count > 2 ? GLOBAL_SUBTRACTION : FINISH;
  } else if (shadow->next == GLOBAL_SUBTRACTION) {
    shadow->taken.score += subtract_globally(&shadow->runs);
    shadow->next = STAR_REDUCTION;
  } else {
    shadow->taken.score += finishing_score(&shadow->runs);
    shadow->finished = true;
  }
}

static void follow(void *context, Step step, const Runs *runs,
                   Value taken) {
  static const char *const names[] = {"STAR_REDUCTION",
                                      "GLOBAL_SUBTRACTION", "FINISH"};
  Shadow *shadow = context;
  expect(!shadow->finished, "expected no step after FINISH, got %s",
         names[step]);
  expect(step == shadow->next, "step: expected %s, got %s",
         names[shadow->next], names[step]);
  take_step(shadow);
  expect_value("the watcher's taken", shadow->taken, taken);
  expect_equal("runs left", shadow->runs.count, runs->count);
  for (size_t run = 0; run < runs->count; run++)
    expect_equal("a run's length", shadow->runs.lengths[run],
                 runs->lengths[run]);
}

static void check_steps(const Board *board) {
  Shadow shadow = {.next = STAR_REDUCTION};
  Runs runs;
  expect_memory(runs_init(&runs, board) && runs_init(&shadow.runs, board));
  note_call("reduce_runs(runs, watch, context)");
  Value value = reduce_runs(&runs, follow, &shadow);
  expect_bool("the watcher was told of FINISH", true, shadow.finished);
  expect_value("result", shadow.taken, value);
  runs_free(&runs);
  runs_free(&shadow.runs);
}

START_TEST(the_watcher_sees_every_step) { for_each_board(16, check_steps); }
END_TEST

// ---- The cost

typedef struct {
  size_t runs, letters; // at the start of this round
  size_t rounds, runs_in_all;
} Bill;

static void charge(void *context, Step step, const Runs *runs,
                   Value taken) {
  (void)taken;
  if (step == STAR_REDUCTION) return;
  Bill *bill = context;
  size_t letters = 0;
  for (size_t run = 0; run < runs->count; run++)
    letters += runs->lengths[run];
  expect(
      step == FINISH || bill->letters - letters > bill->runs,
      "a round on %zu runs: expected more letters than that to go, got %zu",
      bill->runs, bill->letters - letters);
  *bill = (Bill){runs->count, letters, bill->rounds + 1,
                 bill->runs_in_all + bill->runs};
}

static void check_cost(const Board *board) {
  Runs runs = runs_of(board);
  Bill bill = {runs.count, board->length, 0, 0};
  note_call("reduce_runs(runs, watch, context)");
  reduce_runs(&runs, charge, &bill);
  expect(bill.runs_in_all <= board->length,
         "runs in all rounds: expected at most %zu, got %zu", board->length,
         bill.runs_in_all);
  expect(bill.rounds <= board->length / 4 + 1,
         "rounds: expected at most %zu, got %zu", board->length / 4 + 1,
         bill.rounds);
  runs_free(&runs);
}

START_TEST(letters_pay_for_every_round) {
  for_each_board(ABBA_EXHAUSTIVE, check_cost);
  for_each_in_family(NULL, ABBA, 100000, 1, check_cost);
}
END_TEST

// ---- Long boards

static void check_star(const Board *board) {
  expect_value("value", ((Value){0, true}), value_of(board));
}

static void check_zero(const Board *board) {
  expect_value("value", ((Value){0, false}), value_of(board));
}

START_TEST(long_boards_beside_the_threshold) {
  for (size_t length = 19; length < 300000; length = 3 * length + 1) {
    for_each_in_family("barely-won", ABBA, length, 8, check_star);
    for_each_in_family("barely-lost", ABBA, length, 8, check_zero);
  }
}
END_TEST

// Reading a board backwards swaps the players. So does swapping letters.
static void check_mirrors(const Board *board) {
  Board backwards = {0}, swapped = {0};
  for (size_t at = 0; at < board->length; at++)
    expect_memory(
        board_push(&backwards,
                   board_letter(board, board->length - 1 - at)) &&
        board_push(&swapped, other_letter(board_letter(board, at))));
  Value opposite = value_of(board);
  opposite.score = -opposite.score;
  expect_value("read backwards", opposite, value_of(&backwards));
  expect_value("letters swapped", opposite, value_of(&swapped));
  board_free(&backwards);
  board_free(&swapped);
}

START_TEST(mirrors_have_the_opposite_value) {
  for_each_in_family(NULL, ABBA, 10001, 5, check_mirrors);
}
END_TEST

// A million rounds, which a loop over letters would never get through.
START_TEST(a_million_rounds) {
  for (int64_t extra = -1; extra <= 1; extra++) {
    size_t lengths[] = {(size_t)(1000000 + extra), 2000005, 1000000};
    Runs runs = {lengths, 3, A};
    note_as("runs", 4000000, "A%zu B%zu A%zu", lengths[0], lengths[1],
            lengths[2]);
    expect_value("reduce_runs(runs, NULL, NULL)", ((Value){extra, false}),
                 reduce_runs(&runs, NULL, NULL));
  }
  for_each_in_family("three-runs", ABBA, 6000000, 1, check_zero);
}
END_TEST

void add_tests(Suite *suite) {
  add_test_of(suite, finishing_score, two_runs_are_worth_the_shorter);
  add_test_of(suite, reduce_runs, the_watcher_sees_every_step);
  add_test_of(suite, reduce_runs, letters_pay_for_every_round);
  add_test_of(suite, reduce_runs, a_million_rounds);
  add_test_of(suite, reduce_board, the_samples);
  add_test_of(suite, reduce_board, values_agree_with_search);
  add_test_of(suite, reduce_board, long_boards_beside_the_threshold);
  add_test_of(suite, reduce_board, mirrors_have_the_opposite_value);
  add_test_of(suite, value_wins, a_value_names_the_winner);
  add_test_of(suite, value_wins, winners_agree_with_search);
}
