#include "judge/trial.h"

#include "io/program.h"
#include "io/spell.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_ROOM = 24 }; // for a number's digits, and two newlines

void trial_add(Trial *trial, const Board *board) {
  size_t count = trial->count++;
  if ((count & (count - 1)) == 0) { // full at 0, 1, 2, 4, ... boards
    trial->boards = realloc(trial->boards, (2 * count + 1) * sizeof(Board));
    need_memory(trial->boards != NULL);
  }
  trial->boards[count] = (Board){0};
  need_memory(board_append(&trial->boards[count], board));
}

Trial trial_part(const Trial *trial, Span cases) {
  Trial part = {trial->game, NULL, 0, trial->name, trial->purpose};
  for (size_t i = cases.begin; i < cases.end; i++)
    trial_add(&part, &trial->boards[i]);
  return part;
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

char *trial_text(const Trial *trial) {
  char *text =
      malloc(trial_letters(trial) + (trial->count + 1) * NUMBER_ROOM);
  need_memory(text != NULL);
  char *end = text;
  if (trial->game == ABBA) end += sprintf(end, "%zu\n", trial->count);
  for (size_t i = 0; i < trial->count; i++) {
    const Board *board = &trial->boards[i];
    end += sprintf(end, "%zu\n", board->length);
    end = spell_span(end, board, (Span){0, board->length});
    *end++ = '\n';
  }
  *end = '\0';
  return text;
}

void trial_save(const Trial *trial, FILE *file) {
  char *text = trial_text(trial);
  if (fputs(text, file) == EOF || fflush(file) != 0)
    die("can't write an input file: %s", strerror(errno));
  free(text);
}
