// What must hold of the checker on any bytes at all: it accepts just what
// a naive judge accepts. The fuzzer and tests/check.c share it.
#ifndef FUZZ_CHECKER_PROPERTY_H
#define FUZZ_CHECKER_PROPERTY_H

#include "05-ring/ring.h"
#include "judge/checker.h"

#include <stdlib.h>
#include <string.h>

static inline Ruling ruling_on(Game game, const Board *board, Text answer) {
  static Scanner scanner;
  scanner_init(&scanner, text_source(&answer));
  Checker checker = {.game = game, .answers = &scanner};
  check_answer(&checker, board);
  return check_finish(&checker).ruling;
}

static inline bool naive_number(const char **text, long long *number) {
  const char *start = *text + strspn(*text, " \t\r\n");
  size_t sign = *start == '-' || *start == '+';
  size_t digits = strspn(start + sign, "0123456789");
  *text = start + sign + digits;
  *number = strtoll(start, NULL, 10);
  return digits >= 1 && digits <= 18 && strchr(" \t\r\n", **text);
}

// Really closes up the board, which it uses up.
static inline bool naive_accepts(Board *board, const char *text) {
  Ring ring = ring_of(board);
  long long moves = 0, at = 0, count = 0;
  if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) text += 3;
  if (!naive_number(&text, &moves)) return false;
  for (long long move = 0; move < moves; move++) {
    if (!naive_number(&text, &at) || !naive_number(&text, &count) ||
        !move_is_legal(board, (Move){(size_t)at - 1, (size_t)count}))
      return false;
    board_delete(board, (Span){(size_t)at - 1, (size_t)(at - 1 + count)});
  }
  if (text[strspn(text, " \t\r\n")] != '\0') return false;
  return moves == -1 ? !ring_winnable(&ring) : board->length == 0;
}

// NULL, or what went wrong.
static inline const char *checker_property(const Board *board,
                                           Text answer) {
  char *text = calloc(answer.size + 1, 1);
  Board copy = {0};
  if (!text || !board_append(&copy, board)) abort();
  memcpy(text, answer.bytes, answer.size);
  bool expected = strlen(text) == answer.size && naive_accepts(&copy, text);
  bool has_name = strstr(text, "Abel") || strstr(text, "Bart");
  free(text);
  board_free(&copy);
  if (!has_name && ruling_on(ABBA, board, answer) != MALFORMED)
    return "an answer with no name in it was not called malformed";
  if (has_name && ruling_on(ABBA, board, answer) > MALFORMED)
    return "an impossible ruling";
  bool accepted = ruling_on(TWOS, board, answer) == ACCEPTED;
  return accepted == expected ? NULL
                              : "the checker and the naive judge disagree";
}

#endif
