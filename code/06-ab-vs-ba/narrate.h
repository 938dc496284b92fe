// Chapter 6 in words. Later chapters name players and values with it.
#ifndef NARRATE_DUEL_H
#define NARRATE_DUEL_H

#include "06-ab-vs-ba/duel.h"

// "Abel" or "Bart".
const char *player_name(Player player);

typedef struct {
  char text[24];
} ValueName;

// "0", "*", "2" or "-1*". Use it as value_name(value).text.
ValueName value_name(Value value);

#endif
