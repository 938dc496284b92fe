// The text that the page sends, and what several answers share.
#include "bridge.h"

#include "06-ab-vs-ba/names.h"
#include "06-ab-vs-ba/rows.h"
#include "io/spell.h"
#include "json.h"

#include <stdlib.h>

static char *room;
static size_t room_size;

char *text_room(size_t size) {
  free(room);
  room = calloc(size + 1, 1);
  insist(room != NULL);
  room_size = size;
  return room;
}

const char *ask_limits(void) {
  json_begin();
  json_size("board", FIGURE_LIMIT);
  json_size("row", ROW_LIMIT);
  return json_end();
}

Small asked_board(void) {
  insist(room_size <= FIGURE_LIMIT);
  Small small = small_from_text(room);
  insist(small.length == room_size);
  return small;
}

Row asked_row(void) { return row_from_text(room); }

void json_runs(const Board *board, size_t at) {
  Runs runs;
  Flags flags;
  insist(runs_init(&runs, board) && flags_init(&flags, board));
  json_array("runs");
  for (size_t run = 0; run < runs.count; at += runs.lengths[run++]) {
    json_object(NULL);
    json_span("letters", (Span){at, at + runs.lengths[run]});
    json_bool("long", flags.is_long[run]);
    json_close();
  }
  json_close();
  runs_free(&runs);
  flags_free(&flags);
}

void json_value(const char *key, Value value) {
  json_object(key);
  json_number("score", value.score);
  json_bool("star", value.star);
  json_text("name", value_name(value).text);
  json_close();
}
