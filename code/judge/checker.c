#include "judge/checker.h"

#include "04-winning-moves/moves.h"
#include "06-ab-vs-ba/names.h"
#include "09-final-verdict/verdict.h"
#include "10-records/records.h"
#include "12-speed/moves/cut.h"
#include "io/program.h"
#include "judge/survivors.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOVES_QUOTED = 8 };

const char *ruling_name(Ruling ruling) {
  static const char *const names[] = {
      "accepted",    "wrong answer", "malformed output",
      "can't judge", "crash",        "time-out"};
  return names[ruling];
}

Judgement judgement(Ruling ruling, const char *format, ...) {
  Judgement result = {.ruling = ruling};
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(result.why, sizeof result.why, format, arguments);
  va_end(arguments);
  for (char *c = result.why; *c != '\0'; c++)
    if (iscntrl((unsigned char)*c)) *c = '?';
  return result;
}

const char *objection_to(const Board *board, Move move) {
  if (move_is_legal(board, move)) return NULL;
  if (move.count < 2 || move.count > 3)
    return "a move takes 2 or 3 letters";
  if (move.at >= board->length || move.at + move.count > board->length)
    return "that is off the board";
  return "those letters are not all equal";
}

static bool is_sound(const Checker *checker) {
  return checker->result.ruling == ACCEPTED &&
         !scanner_failed(checker->answers);
}

// Reads one of two words that start differently. Returns it, or NULL.
static const char *read_word(Scanner *answers, const char *one,
                             const char *other) {
  const char *word = scanner_skip(answers, true) == *one ? one : other;
  const char *rest = word;
  for (; *rest && scanner_peek(answers) == *rest; rest++) answers->next++;
  int after = scanner_peek(answers);
  if (!*rest && (is_space(after) || ends_line(after))) return word;
  char both[32];
  snprintf(both, sizeof both, "%s or %s", one, other);
  scanner_expected(answers, *rest ? both : "the end of the line");
  return NULL;
}

// ---- Twos and Threes

static bool read_number(Checker *checker, const char *what,
                        int64_t *number) {
  scanner_skip(checker->answers, true);
  return scanner_number(checker->answers, what, number);
}

// Takes the move's letters, as far as there are any, and judges them as
// a little board of their own.
static void replay_move(Checker *checker, Survivors *left, int64_t number) {
  int64_t position = 0, count = 0;
  if (!read_number(checker, "a move's position", &position) ||
      !read_number(checker, "a move's length", &count))
    return;
  size_t before = left->count;
  Small taken = {0, 0};
  char letters[] = {0, 0, 0, 0};
  while (taken.length < 3 && (int64_t)taken.length < count &&
         position >= 1 && (uint64_t)position <= left->count) {
    Letter letter = survivors_take(left, (size_t)position - 1);
    letters[taken.length] = letter_name(letter);
    taken.bits |= (uint64_t)letter << taken.length++;
  }
  Board window = small_as_board(&taken);
  const char *objection = objection_to(
      &window, (Move){0, count > 3 || count < 0 ? 0 : (size_t)count});
  if (objection)
    checker->result = judgement(WRONG_ANSWER,
                                "move %" PRId64 " (%" PRId64 " %" PRId64
                                "): %s (%zu left, with %s there)",
                                number, position, count, objection, before,
                                *letters ? letters : "nothing");
}

static void replay_moves(Checker *checker, const Board *board,
                         int64_t moves) {
  Survivors left;
  need_memory(survivors_init(&left, board));
  for (int64_t move = 1; move <= moves && is_sound(checker); move++)
    replay_move(checker, &left, move);
  if (is_sound(checker) && left.count > 0)
    checker->result =
        judgement(WRONG_ANSWER, "the moves leave %zu of the %zu letters%s",
                  left.count, board->length,
                  fast_split(board).winnable
                      ? ""
                      : "; this board is lost, so the answer is -1");
  survivors_free(&left);
}

typedef struct {
  size_t moves;
  char text[MOVES_QUOTED * 16];
} Quote;

static void quote_move(void *context, Move move) {
  Quote *quote = context;
  if (++quote->moves > MOVES_QUOTED) return;
  size_t used = strlen(quote->text);
  snprintf(quote->text + used, sizeof quote->text - used, "%s%zu %zu",
           used > 0 ? ", " : "", move.at + 1, move.count);
}

static void refute_giving_up(Checker *checker, const Board *board) {
  Split split = fast_split(board);
  if (!split.winnable) return;
  Plan plan = fast_plan(board, split);
  Quote quote = {0};
  play_moves(&plan, quote_move, &quote);
  checker->result = judgement(
      WRONG_ANSWER, "it says -1, but these moves empty the board: %s%s",
      quote.text, quote.moves > MOVES_QUOTED ? ", ..." : "");
}

static void check_twos(Checker *checker, const Board *board) {
  scanner_skip(checker->answers, true);
  Place place = scanner_place(checker->answers);
  int64_t moves = 0;
  if (!read_number(checker, "the number of moves, or -1", &moves)) return;
  if (moves == -1) refute_giving_up(checker, board);
  else if (moves >= 0) replay_moves(checker, board, moves);
  else
    scanner_fail(checker->answers, place, "the only negative answer is -1");
}

static void check_verdict(Checker *checker, const Board *board) {
  const char *said = read_word(checker->answers, "win", "lose");
  bool winnable = fast_split(board).winnable;
  if (said && winnable != (strcmp(said, "win") == 0))
    checker->result =
        judgement(WRONG_ANSWER, "it says %s, but the board is %s", said,
                  winnable ? "winnable" : "lost");
}

// ---- AB vs. BA

static void check_abba(Checker *checker, const Board *board) {
  const char *said =
      read_word(checker->answers, player_name(ABEL), player_name(BART));
  if (!said) return;
  Value value = records_value(board);
  Player winner = value_wins(value, ABEL) ? ABEL : BART;
  if (strcmp(said, player_name(winner)) != 0)
    checker->result = judgement(
        WRONG_ANSWER, "it says %s, but the value is %s, so %s wins", said,
        value_name(value).text, player_name(winner));
}

// ---- Both

void check_answer(Checker *checker, const Board *board) {
  checker->boards++;
  if (!is_sound(checker)) return;
  if (checker->game == ABBA) check_abba(checker, board);
  else if (checker->verdicts) check_verdict(checker, board);
  else check_twos(checker, board);
  if (checker->result.ruling == WRONG_ANSWER)
    checker->result.board = checker->boards;
}

Judgement check_finish(Checker *checker) {
  Scanner *answers = checker->answers;
  if (is_sound(checker) && scanner_skip(answers, true) != END_OF_INPUT)
    scanner_expected(answers, "nothing after the last answer");
  Judgement result = checker->result;
  if (result.ruling == WRONG_ANSWER && checker->boards > 1)
    snprintf(result.why, sizeof result.why, "board %zu: %.300s",
             result.board, checker->result.why);
  if (result.ruling == WRONG_ANSWER) return result;
  if (scanner_failed(answers))
    return judgement(MALFORMED, "line %" PRIu64 ", column %" PRIu64 ": %s",
                     answers->fault_place.line, answers->fault_place.column,
                     answers->fault);
  return judgement(ACCEPTED, "%zu of %zu right", checker->boards,
                   checker->boards);
}
