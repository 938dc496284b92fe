// Judging a program's answers, in the judges' formats.
#ifndef JUDGE_CHECKER_H
#define JUDGE_CHECKER_H

#include "00-twos-and-threes/search.h"
#include "io/game.h"
#include "io/scanner.h"

// The first four are testlib's exit codes. The rest are for `stress`.
typedef enum {
  ACCEPTED,
  WRONG_ANSWER,
  MALFORMED,
  CANT_JUDGE,
  CRASHED,
  TIMED_OUT
} Ruling;

typedef struct {
  Ruling ruling;
  char why[600];
  size_t board; // which one got a wrong answer, counting from 1; or 0
} Judgement;

// "wrong answer", "malformed output", and so on.
const char *ruling_name(Ruling ruling);

// Control characters become '?', so `why` is always one harmless line.
Judgement judgement(Ruling ruling, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Why chapter 0's rules forbid the move, or NULL if they allow it.
const char *objection_to(const Board *board, Move move);

// Judges the answers to a file's boards, one after another. The first
// fault stands. Start with the first two or three fields set, and the rest
// 0.
typedef struct {
  Game game;
  Scanner *answers;
  bool verdicts; // in Twos and Threes, expect win or lose, and no moves
  size_t boards; // how many it has been shown
  Judgement result;
} Checker;

// Reads the answer for one more board, of 1 to MOVES_LIMIT letters. Any
// list of legal moves that empties it will do. Dies if memory runs out.
void check_answer(Checker *checker, const Board *board);

// Requires that no more follows, and gives the judgement of the whole.
Judgement check_finish(Checker *checker);

#endif
