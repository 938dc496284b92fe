// How the players and the values are written.
#ifndef NAMES_H
#define NAMES_H

#include "06-ab-vs-ba/duel.h"
#include "io/decimal.h"

#include <inttypes.h>

// "Abel" or "Bart".
static inline const char *player_name(Player player) {
  return player == ABEL ? "Abel" : "Bart";
}

typedef struct {
  char text[24];
} ValueName;

// "0", "*", "2" or "-1*". Use it as value_name(value).text.
static inline ValueName value_name(Value value) {
  ValueName name = {""};
  char *text = name.text;
  if (value.score < 0) *text++ = '-';
  if (value.score != 0 || !value.star)
    text = write_decimal(text, (uint64_t)imaxabs(value.score));
  if (value.star) *text = '*';
  return name;
}

#endif
