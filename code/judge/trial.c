#include "judge/trial.h"

#include "io/program.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void trial_add(Trial *trial, const Board *board) {
  size_t count = trial->count++;
  if ((count & (count - 1)) == 0) { // full at 0, 1, 2, 4, ... boards
    trial->boards = realloc(trial->boards, (2 * count + 1) * sizeof(Board));
    need_memory(trial->boards != NULL);
  }
  trial->boards[count] = (Board){0};
  need_memory(board_append(&trial->boards[count], board));
}

void trial_clear(Trial *trial) {
  for (size_t i = 0; i < trial->count; i++) board_free(&trial->boards[i]);
  free(trial->boards);
  *trial = (Trial){.game = trial->game};
}

size_t trial_letters(const Trial *trial) {
  size_t letters = 0;
  for (size_t i = 0; i < trial->count; i++)
    letters += trial->boards[i].length;
  return letters;
}

void trial_write(const Trial *trial, FILE *file, const char *newline) {
  if (trial->game == ABBA) fprintf(file, "%zu%s", trial->count, newline);
  for (const Board *board = trial->boards;
       board < trial->boards + trial->count; board++) {
    fprintf(file, "%zu%s", board->length, newline);
    for (size_t at = 0; at < board->length; at++)
      putc_unlocked(letter_name(board_letter(board, at)), file);
    fputs(newline, file);
  }
}

void trial_save(const Trial *trial, FILE *file) {
  trial_write(trial, file, "\n");
  if (fflush(file) != 0 || ferror(file))
    die("can't write an input file: %s", strerror(errno));
}

static Judgement judge_output(const Trial *trial, const Runner *runner) {
  Scanner scanner;
  Text text = {runner->out, runner->out_size};
  scanner_init(&scanner, text_source(&text));
  Checker checker = {.game = trial->game, .answers = &scanner};
  for (size_t i = 0; i < trial->count; i++)
    check_answer(&checker, &trial->boards[i]);
  return check_finish(&checker);
}

// The input is a file, as on a judge. Unlike a pipe, it can't block us
// when the program doesn't read it.
Judgement trial_run(const Trial *trial, Runner *runner) {
  FILE *input = tmpfile();
  if (!input) die("can't make an input file: %s", strerror(errno));
  trial_save(trial, input);
  rewind(input);
  Judgement ending = runner_run(runner, fileno(input));
  fclose(input);
  return ending.ruling == ACCEPTED ? judge_output(trial, runner) : ending;
}
