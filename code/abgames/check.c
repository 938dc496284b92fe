// The check command: a checker with testlib's arguments and exit codes.
#include "abgames/commands.h"
#include "io/program.h"
#include "judge/checker.h"

#include <stdio.h>
#include <string.h>

typedef struct {
  Scanner scanner;
  Checker checker;
  int descriptor;
} AnswerFile;

static void open_answers(AnswerFile *file, const char *path, Game game) {
  file->descriptor = open_or_die(path);
  scanner_init(&file->scanner, file_source(&file->descriptor));
  file->checker = (Checker){.game = game, .answers = &file->scanner};
}

static void allow_one_standard_input(const Request *request) {
  size_t dashes = 0;
  for (size_t i = 0; i < request->operand_count; i++)
    dashes += strcmp(request->operands[i], "-") == 0;
  if (dashes > 1) die("only one of the files can be standard input");
}

// All of INPUT is read, even after a wrong answer: a fault there, or in
// ANSWER, is not the contestant's.
int check(const Request *request) {
  allow_one_standard_input(request);
  const char *answer_path = request->operands[2];
  Input input;
  AnswerFile theirs, jury;
  input_open(&input, (char *[]){NULL}, request->operands[0],
             quick_grammar(request, MOVES_LIMIT));
  if (answer_path) open_answers(&jury, answer_path, request->game);
  failure_status = MALFORMED; // writing no OUTPUT is the contestant's fault
  open_answers(&theirs, request->operands[1], request->game);
  failure_status = CANT_JUDGE;

  Board board = {0};
  while (input_board(&input, &board)) {
    check_answer(&theirs.checker, &board);
    if (answer_path) check_answer(&jury.checker, &board);
  }
  board_free(&board);
  if (answer_path) {
    Judgement official = check_finish(&jury.checker);
    if (official.ruling != ACCEPTED)
      die("%s: %s: %s", answer_path, ruling_name(official.ruling),
          official.why);
  }
  Judgement result = check_finish(&theirs.checker);
  printf("%s: %s\n", ruling_name(result.ruling), result.why);
  return (int)result.ruling;
}
