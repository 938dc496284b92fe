// The search is the oracle of the other suites, so this one has none. It
// rests on worked examples, the rules themselves and published counts.
#include "00-twos-and-threes/search.h"
#include "support/harness.h"

static Memo *shared_memo(void) {
  static Memo memo;
  if (!memo.lines) expect_memory(memo_init(&memo));
  return &memo;
}

static bool winnable(Small board) {
  note_call("search_winnable(board, memo)");
  return search_winnable(board, shared_memo());
}

static void expect_legal(const Board *board, Move move, bool legal) {
  note_call_with("move_is_legal(board, (Move){%zu, %zu})", move.at,
                 move.count);
  expect_bool("result", legal, move_is_legal(board, move));
}

START_TEST(a_move_takes_two_or_three_equal_letters) {
  expect_legal(board_of("AA"), (Move){0, 2}, true);
  expect_legal(board_of("AB"), (Move){0, 2}, false);
  expect_legal(board_of("BBB"), (Move){0, 3}, true);
  expect_legal(board_of("BBB"), (Move){1, 2}, true);
  expect_legal(board_of("ABA"), (Move){0, 3}, false);
  expect_legal(board_of("AAAA"), (Move){0, 0}, false);
  expect_legal(board_of("AAAA"), (Move){0, 1}, false);
  expect_legal(board_of("AAAA"), (Move){0, 4}, false);
}
END_TEST

// The bits past a board's end spell A, and at + count can wrap round.
START_TEST(a_move_stays_on_the_board) {
  expect_legal(board_of(""), (Move){0, 2}, false);
  const size_t wild[] = {
      3,       4, 64, 1000000, SIZE_MAX / 2, SIZE_MAX - 2, SIZE_MAX - 1,
      SIZE_MAX};
  const Board *board = board_of("AAAA");
  expect_legal(board, (Move){2, 3}, false);
  for (size_t i = 0; i < sizeof wild / sizeof *wild; i++) {
    expect_legal(board, (Move){wild[i], 2}, false);
    expect_legal(board, (Move){wild[i], 3}, false);
    expect_legal(board, (Move){2, wild[i]}, false);
  }
}
END_TEST

// The rules once more, in bits: all 0s or all 1s. Needs a small `at`.
static bool rules_allow(Small board, Move move) {
  if (move.count < 2 || move.count > 3) return false;
  uint64_t taken = board.bits >> move.at & low_bits(move.count);
  return move.at + move.count <= board.length &&
         (taken == 0 || taken == low_bits(move.count));
}

static void check_every_move(const Board *board) {
  for (size_t at = 0; at <= board->length + 1; at++)
    for (Move move = {at, 0}; move.count <= 4; move.count++)
      expect_legal(board, move, rules_allow(small_from_board(board), move));
}

START_TEST(legal_moves_of_every_short_board) {
  for_each_board(10, check_every_move);
}
END_TEST

START_TEST(legal_moves_of_a_long_board) {
  Board board = {0};
  expect_memory(board_reset(&board, 200));
  for (size_t at = 63; at <= 65; at++) board_set(&board, at, B);
  note_board(&board);
  expect_legal(&board, (Move){62, 2}, false);
  expect_legal(&board, (Move){63, 3}, true);
  expect_legal(&board, (Move){64, 3}, false);
  expect_legal(&board, (Move){198, 2}, true);
  expect_legal(&board, (Move){198, 3}, false);
  board_free(&board);
}
END_TEST

static void expect_verdict(const char *text, bool verdict) {
  Small board = small_of(text);
  note_call("search_winnable(board, NULL)");
  expect_bool("result", verdict, search_winnable(board, NULL));
}

START_TEST(worked_examples) {
  expect_verdict("", true);
  expect_verdict("A", false);
  expect_verdict("AA", true);
  expect_verdict("AAA", true);  // not by a two
  expect_verdict("AAAA", true); // not by a three
  expect_verdict("ABBA", true);
  expect_verdict("ABBAB", false);
  expect_verdict("AABBA", true); // not by the leftmost move
  expect_verdict("ABAABB", false);
  expect_verdict("ABAABBBAA", true);
}
END_TEST

START_TEST(the_sample_answer_wins) {
  const Move answer[] = {{5, 2}, {2, 2}, {1, 2}, {0, 3}};
  Board *board = board_of("ABAABBBAA");
  for (size_t i = 0; i < 4; i++) {
    Move move = answer[i];
    expect_legal(board, move, true);
    board_delete(board, (Span){move.at, move.at + move.count});
  }
  expect_equal("letters left", 0, board->length);
}
END_TEST

// Trusts the search on shorter boards, which were checked first. The
// count is 0 if no move wins.
static Move first_winning_move(Small board) {
  for (size_t at = 0; at < board.length; at++)
    for (Move move = {at, 2}; move.count <= 3; move.count++)
      if (rules_allow(board, move) &&
          winnable(small_delete(board, at, move.count)))
        return move;
  return (Move){0, 0};
}

// The two functions call each other. Shorter boards were right, so a
// wrong answer from search_move is its own; and then so is the other's.
static void check_search(const Board *letters) {
  Small board = small_from_board(letters);
  Move best = first_winning_move(board), move = {0, 0};
  note_call("search_move(board, memo, &move)");
  expect_bool("result", best.count > 0,
              search_move(board, shared_memo(), &move));
  expect(best.count == 0 ||
             (move.at == best.at && move.count == best.count),
         "move: expected {%zu, %zu}, got {%zu, %zu}", best.at, best.count,
         move.at, move.count);
  expect_bool("result", best.count > 0, winnable(board));
}

START_TEST(a_board_is_winnable_when_a_move_leaves_it_so) {
  Move move;
  expect_verdict("", true);
  note_call("search_move(board, NULL, &move)");
  expect_bool("result", false, search_move((Small){0, 0}, NULL, &move));
  for_each_board(18, check_search);
}
END_TEST

static void check_without_memo(const Board *letters) {
  Small board = small_from_board(letters);
  bool with_memo = winnable(board);
  note_call("search_winnable(board, NULL)");
  expect_bool("result", with_memo, search_winnable(board, NULL));
}

START_TEST(the_memo_changes_no_verdict) {
  for_each_board(12, check_without_memo);
}
END_TEST

// OEIS A035615.
START_TEST(counts_match_the_published_ones) {
  const uint64_t published[] = {1,      0,      2,     2,     6,     12,
                                26,     58,     126,   278,   602,   1300,
                                2774,   5878,   12350, 25778, 53470, 110332,
                                226610, 463602, 945214};
  for (size_t length = 0; length <= 20; length++) {
    note_case(length, "all boards of %zu letters", length);
    uint64_t count = 0;
    for (uint64_t bits = 0; bits < boards_of_length(length); bits++)
      count += winnable((Small){bits, length});
    expect_equal("winnable boards", published[length], count);
  }
}
END_TEST

static void check_won(const Board *board) {
  expect_bool("result", true, winnable(small_from_board(board)));
}

static void check_lost(const Board *board) {
  expect_bool("result", false, winnable(small_from_board(board)));
}

START_TEST(longer_boards_need_the_memo) {
  for_each_in_family("barely-won", TWOS, 36, 8, check_won);
  for_each_in_family("barely-lost", TWOS, 36, 8, check_lost);
  for_each_in_family("pairs", TWOS, SMALL_LIMIT, 1, check_won);
  for_each_in_family("alternating", TWOS, SMALL_LIMIT, 1, check_lost);
}
END_TEST

// Plays at the leftmost long run, and takes up to `most` of its letters.
static bool greedy_wins(Small board, size_t most) {
  for (size_t at = 0; at < board.length; at++) {
    size_t count = 1;
    while (count < most && at + count < board.length &&
           small_letter(board, at + count) == small_letter(board, at))
      count++;
    if (count > 1) return greedy_wins(small_delete(board, at, count), most);
  }
  return board.length == 0;
}

static void expect_greedy_fails_first(size_t most, const char *text) {
  Small board = small_of(text);
  expect(winnable(board) && !greedy_wins(board, most),
         "expected a winnable board that greedy play loses");
  for (size_t length = 0; length < board.length; length++)
    for (Small shorter = {0, length}; shorter.bits >> length == 0;
         shorter.bits++)
      expect_bool("the verdict of a shorter board",
                  greedy_wins(shorter, most), winnable(shorter));
}

START_TEST(each_greedy_rule_has_its_shortest_counterexample) {
  expect_greedy_fails_first(2, "AAA");
  expect_greedy_fails_first(3, "AAAA");
  expect_greedy_fails_first(SMALL_LIMIT, "AABBA");
}
END_TEST

void add_tests(Suite *suite) {
  add_test_of(suite, move_is_legal,
              a_move_takes_two_or_three_equal_letters);
  add_test_of(suite, move_is_legal, a_move_stays_on_the_board);
  add_test_of(suite, move_is_legal, legal_moves_of_every_short_board);
  add_test_of(suite, move_is_legal, legal_moves_of_a_long_board);
  add_test_of(suite, move_is_legal, the_sample_answer_wins);
  add_test_of(suite, search_move,
              a_board_is_winnable_when_a_move_leaves_it_so);
  add_test_of(suite, search_winnable, worked_examples);
  // With no memo the next two take minutes, and this one says why.
  add_test_of(suite, search_winnable, longer_boards_need_the_memo);
  add_test_of(suite, search_winnable, the_memo_changes_no_verdict);
  add_test_of(suite, search_winnable, counts_match_the_published_ones);
  add_test_of(suite, search_winnable,
              each_greedy_rule_has_its_shortest_counterexample);
}
