#include "06-ab-vs-ba/narrate.h"

#include "base/output.h"

#include <inttypes.h>

const char *player_name(Player player) {
  return player == ABEL ? "Abel" : "Bart";
}

ValueName value_name(Value value) {
  ValueName name = {""};
  char *text = name.text;
  if (value.score < 0) *text++ = '-';
  if (value.score != 0 || !value.star)
    text = write_decimal(text, (uint64_t)imaxabs(value.score));
  if (value.star) *text = '*';
  return name;
}
