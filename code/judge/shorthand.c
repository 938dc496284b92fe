#include "judge/shorthand.h"

#include "io/spell.h"

#include <stdio.h>
#include <string.h>

enum {
  LONGEST_PATTERN = 6,
  LEAST_POWER = 6, // fewer letters than this are as short when spelt out
  LONGEST_SPELT = 12,
  WORDS_AT_AN_END = 8,
};

// Some letters, and how many times they come in a row.
typedef struct {
  size_t length, times;
} Power;

static size_t letters_in(Power power) { return power.length * power.times; }

// The power at `at` that covers the most; or, with none, 1 letter once.
static Power best_power(const Board *board, size_t at) {
  Power best = {1, 1};
  for (size_t length = 1; length <= LONGEST_PATTERN; length++) {
    size_t end = at + length;
    while (end < board->length &&
           board_letter(board, end) == board_letter(board, end - length))
      end++;
    Power power = {length, (end - at) / length};
    if (power.times >= 3 && letters_in(power) >= LEAST_POWER &&
        letters_in(power) > letters_in(best))
      best = power;
  }
  return best;
}

// A power, or else the letters up to the next one.
static Power word_at(const Board *board, size_t at) {
  Power word = best_power(board, at);
  while (word.times == 1 && word.length < LONGEST_SPELT &&
         at + word.length < board->length &&
         best_power(board, at + word.length).times == 1)
    word.length++;
  return word;
}

static char *write_word(char *text, const Board *board, size_t at,
                        Power word) {
  char letters[LONGEST_SPELT + 1];
  spell_span(letters, board, (Span){at, at + word.length});
  if (word.times == 1) return text + sprintf(text, "%s ", letters);
  return text + sprintf(text, word.length == 1 ? "%s^%zu " : "(%s)^%zu ",
                        letters, word.times);
}

Shorthand shorthand(const Board *board) {
  size_t words = 0;
  for (size_t at = 0; at < board->length; words++)
    at += letters_in(word_at(board, at));
  Shorthand result = {""};
  char *end = result.text;
  for (size_t at = 0, i = 0; i < words; i++) {
    Power word = word_at(board, at);
    if (i < WORDS_AT_AN_END || i + WORDS_AT_AN_END >= words)
      end = write_word(end, board, at, word);
    else if (i == WORDS_AT_AN_END) end = stpcpy(end, "... ");
    at += letters_in(word);
  }
  if (words > 0) end[-1] = '\0';
  return result;
}
