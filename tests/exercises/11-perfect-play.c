// The answers to chapter 11's exercises, and the steps of its proof that a
// star gives a free move, checked by running them.
#include "07-star-reduction/letters.h"
#include "08-global-subtraction/subtraction.h"
#include "11-perfect-play/greedy.h"
#include "11-perfect-play/perfect.h"
#include "io/spell.h"
#include "support/abba_oracle.h"

#include <stdlib.h>
#include <string.h>

// ---- A star gives a free move

static bool keeps_score(Small board, size_t at) {
  Small shorter = small_delete(board, at, 2);
  Board before = small_as_board(&board), after = small_as_board(&shorter);
  return records_value(&before).score == records_value(&after).score;
}

static bool is_double_zigzag(const char *text) {
  return strncmp(text, "AABBAA", 6) == 0 || strncmp(text, "BBAABB", 6) == 0;
}

static void check_double_zigzags(const Board *board) {
  Small small = small_from_board(board);
  Spelling spelling = spell_small(small);
  for (size_t at = 0; at < small.length; at++)
    if (is_double_zigzag(spelling.text + at))
      expect(keeps_score(small, at + 1) && keeps_score(small, at + 3),
             "a move in the double zigzag at %zu is costly", at + 1);
}

START_TEST(double_zigzags_are_free) {
  for_each_board(16, check_double_zigzags);
}
END_TEST

static bool has_zigzag_in(Small board) {
  Spelling spelling = spell_small(board);
  return strstr(spelling.text, "ABA") || strstr(spelling.text, "BAB");
}

static Small dig(Small small, int *balance) {
  Board board = small_as_board(&small);
  Runs runs;
  expect_memory(runs_init(&runs, &board));
  *balance = subtract_globally(&runs);
  small = small_from_runs(&runs);
  runs_free(&runs);
  return small;
}

// Abel's move at `peak`, and then a subtraction, must end where the
// subtraction and then his move at `dug_peak` do.
static void check_square(Small board, size_t peak, size_t dug_peak) {
  Small moved = small_delete(board, peak, 2);
  expect(!has_zigzag_in(moved), "the move makes an inner run short");
  int before, after;
  Small dug = dig(board, &before);
  expect(dug.length >= dug_peak + 2, "the subtraction leaves no such peak");
  Small corner = small_delete(dug, dug_peak, 2), other = dig(moved, &after);
  expect(corner.length == other.length && corner.bits == other.bits,
         "the two ways round end at different boards");
  expect_equal("the balance", before, after);
  expect_bool("the move is free", keeps_score(dug, dug_peak),
              keeps_score(board, peak));
}

// Traces each peak that a subtraction leaves back to the letters that
// outlast it. Neighbouring runs have just one pair between those.
static void check_digging(const Board *board) {
  Small small = small_from_board(board);
  if (has_zigzag_in(small)) return;
  Spelling spelling = spell_small(small);
  const char *text = spelling.text;
  size_t kept = 0, last = 0;
  for (size_t at = 0; at < small.length; at++) {
    if (at > 0 && text[at - 1] != text[at]) continue;
    if (at + 1 < small.length && text[at + 1] != text[at]) continue;
    if (kept > 0 && text[last] == 'A' && text[at] == 'B') {
      if (at == last + 3) check_square(small, last + 1, kept - 1);
      else expect(is_double_zigzag(text + last), "no double zigzag");
    }
    last = at;
    kept++;
  }
}

START_TEST(a_free_move_comes_up_through_a_subtraction) {
  for_each_board(18, check_digging);
}
END_TEST

START_TEST(greedy_play_misses_the_buried_zigzag) {
  const Board *board = board_of("BAAAAABBBBAAABBBA");
  expect_equal("greedy_move", 5, greedy_move(board, ABEL));
  expect(search_wins(row_delete(row_of(board), 5), BART, oracle_memo()),
         "the tall peak wins");
  expect(!search_wins(row_delete(row_of(board), 12), BART, oracle_memo()),
         "the lower peak loses");
}
END_TEST

// ---- 1. Four boards

START_TEST(four_boards) {
  Row row = row_with((Row){0}, small_of("AABB"));
  row = row_with(row, small_of("BBAA"));
  row = row_with(row, small_of("ABBAB"));
  row = row_with(row, small_of("BA"));
  for (size_t at = 0; at < row.letters.length; at++)
    for (Player mover = ABEL; mover <= BART; mover++)
      if (row_can_delete(row, at, mover))
        expect_bool("the move wins", at == (mover == ABEL ? 11 : 10),
                    !search_wins(row_delete(row, at), opponent(mover),
                                 oracle_memo()));
}
END_TEST

// ---- 2. The other way round

static bool has_free_move_but_no_star(const Board *board) {
  bool costly[SMALL_LIMIT];
  find_costly_moves(board, costly);
  for (size_t at = 0; at < board->length; at++)
    if (can_delete(board, at, ABEL) && !costly[at])
      return !records_value(board).star;
  return false;
}

static void check_converse(const Board *board) {
  expect(!has_free_move_but_no_star(board), "a shorter board will do");
}

START_TEST(the_other_way_round) {
  for_each_board(4, check_converse);
  expect(has_free_move_but_no_star(board_of("AABBA")), "it won't do");
  expect(has_free_move_but_no_star(board_of("ABABA")), "it won't do");
}
END_TEST

// ---- 3. Costly moves are rare

static void check_rare(const Board *board) {
  bool *costly = malloc(board->length);
  expect_memory(costly != NULL);
  find_costly_moves(board, costly);
  size_t count = 0;
  for (size_t at = 0; at < board->length; at++) count += costly[at];
  free(costly);
  expect(count <= 2 || (count - 2) * (count - 2) <= 4 * board->length,
         "%zu costly moves are too many", count);
}

START_TEST(costly_moves_are_rare) {
  for_each_board(14, check_rare);
  for_each_in_family(NULL, ABBA, 10000, 3, check_rare);
  const Board *board = board_of("ABBBAAAAABBBBBBBAAAAAAAAA");
  bool costly[SMALL_LIMIT];
  find_costly_moves(board, costly);
  for (size_t at = 0; at + 1 < board->length; at++)
    expect_bool("costly",
                board_letter(board, at) != board_letter(board, at + 1),
                costly[at]);
}
END_TEST

// ---- 4. A player for rows

typedef struct {
  size_t board, at;
} RowMove;

// False if the mover has no winning move. `wins` fits the longest board.
static bool winning_row_move(const Board *boards, size_t count,
                             Player mover, bool *wins, RowMove *move) {
  Value total = {0, false};
  for (size_t i = 0; i < count; i++)
    total = value_sum(total, records_value(&boards[i]));
  for (size_t i = 0; i < count; i++) {
    if (find_winning_moves(&boards[i], total, mover, wins) == 0) continue;
    *move = (RowMove){i, 0};
    while (!wins[move->at]) move->at++;
    return true;
  }
  return false;
}

static void check_row_player(Small smalls[3], Player mover) {
  Board boards[3];
  Row row = {0};
  for (size_t i = 0; i < 3; i++) {
    boards[i] = small_as_board(&smalls[i]);
    row = row_with(row, smalls[i]);
  }
  bool wins[SMALL_LIMIT];
  RowMove move;
  bool found = winning_row_move(boards, 3, mover, wins, &move);
  expect_bool("a move wins", search_wins(row, mover, oracle_memo()), found);
  if (!found) return;
  size_t at = move.board * smalls[0].length + move.at;
  expect(row_can_delete(row, at, mover), "the move is illegal");
  expect(!search_wins(row_delete(row, at), opponent(mover), oracle_memo()),
         "the move loses");
}

START_TEST(a_player_for_rows) {
  for (uint64_t bits = 0; bits < boards_of_length(12); bits++) {
    note_case(12, "three boards of four letters, number %d", (int)bits);
    Small smalls[3] = {{bits & 15, 4}, {bits >> 4 & 15, 4}, {bits >> 8, 4}};
    check_row_player(smalls, ABEL);
    check_row_player(smalls, BART);
  }
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, double_zigzags_are_free);
  add_test(suite, a_free_move_comes_up_through_a_subtraction);
  add_test(suite, greedy_play_misses_the_buried_zigzag);
  add_test(suite, four_boards);
  add_test(suite, the_other_way_round);
  add_test(suite, costly_moves_are_rare);
  add_test(suite, a_player_for_rows);
}
