// The text that the page sends, and what several answers share.
#include "bridge.h"

#include "06-ab-vs-ba/names.h"
#include "io/reader.h"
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

const char *ask_read(void) {
  static Reader reader; // too large for WebAssembly's stack
  Text text = {room, room_size};
  Grammar grammar = {TWOS, true, FIGURE_LIMIT, pack_bytes};
  reader_init(&reader, text_source(&text), grammar);
  Board board = {0};
  json_begin();
  if (reader_board(&reader, &board))
    json_small("board", small_from_board(&board));
  else {
    json_text("fault", reader.scanner.fault);
    json_number("column", (int64_t)reader.scanner.fault_place.column);
  }
  board_free(&board);
  return json_end();
}

Small asked_board(void) {
  insist(room_size <= FIGURE_LIMIT);
  Small small = small_from_text(room);
  insist(small.length == room_size);
  return small;
}

const char *ask_flip(size_t at) {
  Small small = asked_board();
  insist(at < small.length);
  small.bits ^= (uint64_t)1 << at;
  json_begin();
  json_small("board", small);
  return json_end();
}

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
