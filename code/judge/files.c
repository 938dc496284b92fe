#include "judge/files.h"

#include "io/input.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

typedef struct {
  int input, output, answer;
} Descriptors;

static bool opens(const char *path, int *descriptor) {
  *descriptor =
      strcmp(path, "-") == 0 ? STDIN_FILENO : open(path, O_RDONLY);
  return *descriptor >= 0;
}

static Judgement cant_open(const char *path, Ruling ruling) {
  return judgement(ruling, "%.200s: can't open: %s", path, strerror(errno));
}

static Judgement bad_input(const char *path, const Scanner *scanner) {
  Place place = scanner->fault_place;
  return judgement(CANT_JUDGE, "%.200s:%" PRIu64 ":%" PRIu64 ": %s", path,
                   place.line, place.column, scanner->fault);
}

static Judgement check_open_files(Files files, Descriptors from,
                                  Grammar grammar) {
  Reader reader;
  Scanner output_scanner, answer_scanner;
  Checker theirs = {.game = grammar.game, .answers = &output_scanner};
  Checker jury = {.game = grammar.game, .answers = &answer_scanner};
  reader_init(&reader, file_source(&from.input), grammar);
  scanner_init(theirs.answers, file_source(&from.output));
  if (files.answer) scanner_init(jury.answers, file_source(&from.answer));

  Board board = {0};
  while (reader_board(&reader, &board)) {
    check_answer(&theirs, &board);
    if (files.answer) check_answer(&jury, &board);
  }
  board_free(&board);
  if (scanner_failed(&reader.scanner))
    return bad_input(files.input, &reader.scanner);
  Judgement official = files.answer ? check_finish(&jury) : (Judgement){0};
  if (official.ruling == ACCEPTED) return check_finish(&theirs);
  return judgement(CANT_JUDGE, "%.200s: %s: %s", files.answer,
                   ruling_name(official.ruling), official.why);
}

Judgement check_files(Files files, Grammar grammar) {
  Descriptors from = {-1, -1, -1};
  Judgement result;
  if (!opens(files.input, &from.input))
    result = cant_open(files.input, CANT_JUDGE);
  else if (files.answer && !opens(files.answer, &from.answer))
    result = cant_open(files.answer, CANT_JUDGE);
  else if (!opens(files.output, &from.output)) // the contestant wrote none
    result = cant_open(files.output, MALFORMED);
  else result = check_open_files(files, from, grammar);
  if (from.input > STDIN_FILENO) close(from.input);
  if (from.output > STDIN_FILENO) close(from.output);
  if (from.answer > STDIN_FILENO) close(from.answer);
  return result;
}
