#include "json.h"

#include "insist.h"
#include "io/spell.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEPTH_LIMIT = 8 };

static struct {
  char *text;
  size_t size, capacity;
  char closers[DEPTH_LIMIT]; // the bracket that each open value awaits
  size_t depth;
  bool needs_comma;
} json;

static void put(char byte) {
  if (json.size == json.capacity) {
    json.capacity = 2 * json.capacity + 1024;
    json.text = realloc(json.text, json.capacity);
    insist(json.text != NULL);
  }
  json.text[json.size++] = byte;
}

static void put_all(const char *text) {
  while (*text != '\0') put(*text++);
}

static void put_quoted(const char *text) {
  put('"');
  for (; *text != '\0'; text++) {
    if (*text == '"' || *text == '\\') put('\\');
    put(*text);
  }
  put('"');
}

static void put_key(const char *key) {
  if (json.needs_comma) put(',');
  json.needs_comma = true;
  if (!key) return;
  put_quoted(key);
  put(':');
}

static void open_brackets(const char *key, const char pair[2]) {
  insist(json.depth < DEPTH_LIMIT);
  put_key(key);
  put(pair[0]);
  json.closers[json.depth++] = pair[1];
  json.needs_comma = false;
}

void json_object(const char *key) { open_brackets(key, "{}"); }

void json_array(const char *key) { open_brackets(key, "[]"); }

void json_close(void) {
  put(json.closers[--json.depth]);
  json.needs_comma = true;
}

void json_begin(void) {
  json.size = json.depth = 0;
  json.needs_comma = false;
  json_object(NULL);
}

const char *json_end(void) {
  json_close();
  put('\0');
  return json.text;
}

void json_bool(const char *key, bool value) {
  put_key(key);
  put_all(value ? "true" : "false");
}

void json_number(const char *key, int64_t value) {
  char digits[24];
  snprintf(digits, sizeof digits, "%" PRId64, value);
  put_key(key);
  put_all(digits);
}

void json_size(const char *key, size_t value) {
  json_number(key, (int64_t)value);
}

void json_text(const char *key, const char *text) {
  put_key(key);
  put_quoted(text);
}

void json_span(const char *key, Span span) {
  json_object(key);
  json_size("begin", span.begin);
  json_size("end", span.end);
  json_close();
}

void json_small(const char *key, Small board) {
  json_text(key, spell_small(board).text);
}
