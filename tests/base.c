// Boards, cursors and the memo.
#include "base/cursor.h"
#include "base/memo.h"
#include "support/harness.h"

static void expect_same(const Board *expected, const Board *actual) {
  expect_equal("length", expected->length, actual->length);
  for (size_t word = 0; word < words_for(expected->length); word++)
    expect(expected->words[word] == actual->words[word], "word %zu differs",
           word);
}

// Whole words are compared, so the spare bits must be 0 too.
static void check_editing(const Board *board) {
  Span gone = {board->length / 3, board->length / 2};
  Board copy = {0}, pushed = {0};
  expect_memory(board_append(&copy, board));
  expect_same(board, &copy);
  board_delete(&copy, gone);
  for (size_t at = 0; at < board->length; at++)
    if (at < gone.begin || at >= gone.end)
      expect_memory(board_push(&pushed, board_letter(board, at)));
  expect_same(&pushed, &copy);
  board_free(&copy);
  board_free(&pushed);
}

static bool is_boundary(const Board *board, size_t at) {
  return at == 0 || at == board->length ||
         board_letter(board, at) != board_letter(board, at - 1);
}

static void check_cursors(const Board *board) {
  size_t n = board->length;
  for (size_t from = 0; from <= n; from += 1 + from % 5) {
    Cursor right = facing_right(board, from),
           left = facing_left(board, from);
    size_t hops = 0;
    for (size_t at = from + 1; at <= n; at++) {
      if (!is_boundary(board, at)) continue;
      expect_equal("hop_right", at, hop_right(&right));
      expect_equal("runs_beyond", at, runs_beyond(board, from, ++hops));
    }
    for (size_t at = from; at-- > 0;)
      if (is_boundary(board, at))
        expect_equal("hop_left", at, hop_left(&left));
    expect_equal("hop_right at the end", n, hop_right(&right));
    expect_equal("hop_left at the start", 0, hop_left(&left));
    expect_equal("no hops", from, runs_beyond(board, from, 0));
    expect_equal("too many hops", n, runs_beyond(board, from, hops + 200));
  }
}

static void around_word_edges(BoardCheck *check) {
  for_each_board(8, check);
  for (size_t edge = 64; edge <= 320; edge += 64)
    for (size_t length = edge - 1; length <= edge + 1; length++)
      for_each_in_family(NULL, TWOS, length, 2, check);
}

START_TEST(boards_are_copied_grown_and_cut) {
  around_word_edges(check_editing);
}
END_TEST

START_TEST(cursors_visit_every_boundary) {
  around_word_edges(check_cursors);
}
END_TEST

START_TEST(memo_may_forget_but_never_lies) {
  enum { KEYS = 6000000 }; // more than it has lines
  Memo memo;
  expect_memory(memo_init(&memo));
  for (uint64_t key = 1; key <= KEYS; key++)
    memo_remember(&memo, key, key % 3 == 0);
  size_t recalled = 0;
  bool answer = false;
  for (uint64_t key = 1; key <= KEYS; key += 7)
    if (memo_recall(&memo, key, &answer)) {
      recalled++;
      expect_bool("answer", key % 3 == 0, answer);
    }
  expect(recalled > KEYS / 14 && recalled < KEYS / 7, "recalled %zu",
         recalled);
  expect(!memo_recall(NULL, 1, &answer), "a NULL memo recalled something");
  memo_free(&memo);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, boards_are_copied_grown_and_cut);
  add_test(suite, cursors_visit_every_boundary);
  add_test(suite, memo_may_forget_but_never_lies);
}
