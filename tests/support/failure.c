#include "support/failure.h"

#include "io/spell.h"
#include "support/guard.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void say(const char *label, const char *format, ...) {
  printf("  %-10s ", label);
  va_list arguments;
  va_start(arguments, format);
  vprintf(format, arguments);
  va_end(arguments);
  putchar('\n');
}

// A message such as "cut: expected 3, got 0", in its three parts.
typedef struct {
  int what_length, expected_length;
  const char *expected, *got; // NULL if the message has another form
  bool what_is_call;
} Comparison;

static Comparison comparison_in(const Note *note) {
  const char *message = note->message;
  const char *expected = strstr(message, ": expected ");
  const char *got = expected ? strstr(expected, ", got ") : NULL;
  if (note->ending != WRONG || !got) return (Comparison){0};
  Comparison parts = {.what_length = (int)(expected - message),
                      .expected = expected + strlen(": expected "),
                      .got = got + strlen(", got ")};
  parts.expected_length = (int)(got - parts.expected);
  parts.what_is_call = message[strcspn(message, "(: ")] == '(';
  return parts;
}

void say_case(const Note *note) {
  if (failure_rank(note) == SIZE_MAX) return;
  if (*note->text) say(note->label, "%s", note->text);
  else if (note->small.length == 0) say(note->label, "(empty)");
  else if (strcmp(note->label, "board") == 0)
    say(note->label, "%s", spell_small(note->small).text);
  else say(note->label, "%s", spell_word(note->small).text);
  Comparison parts = comparison_in(note);
  if (parts.what_is_call)
    say("call", "%.*s", parts.what_length, note->message);
  else if (note->call) say("call", "%s", note->call);
}

static void say_wrong(const Note *note) {
  Comparison parts = comparison_in(note);
  if (!parts.got) {
    say("wrong", "%s", note->message);
    return;
  }
  // "expected cut = 3" needs its subject. A call's own result has none.
  bool is_result = strncmp(note->message, "result:", 7) == 0;
  int named = parts.what_is_call || is_result ? 0 : parts.what_length;
  const char *equals = named > 0 ? " = " : "";
  say("expected", "%.*s%s%.*s", named, note->message, equals,
      parts.expected_length, parts.expected);
  say("got", "%.*s%s%s", named, note->message, equals, parts.got);
}

// A method that got through the smaller cases is slow, not stuck.
static void say_out_of_time(const Note *note) {
  int seconds = patience_for(note);
  const Feat *last = &note->feats[MOST_FEATS - 1];
  if (note->size <= TINY || !note->label) {
    say("endless", "a loop: no answer in %d seconds", seconds);
    return;
  }
  say("too slow", "no answer in %d seconds, at size %zu", seconds,
      note->size);
  for (const Feat *feat = note->feats; feat <= last; feat++)
    if (feat->size > 0 && 2 * feat->size < note->size)
      say("managed", "size %zu in %.3f s", feat->size, feat->seconds);
  say("", "Look for work that is done again and again, or for a loop");
  say("", "that only a long input makes endless.");
}

bool say_ending(const Note *note) {
  if (note->ending == WRONG) say_wrong(note);
  else if (note->ending == OUT_OF_TIME) say_out_of_time(note);
  else if (note->ending == OVERDUE)
    say("too slow", "the test had got only this far in %d seconds",
        TEST_SECONDS);
  else if (note->ending == OUT_OF_MEMORY)
    say("memory",
        "%ld MB in use, and growing: does a loop keep allocating?",
        note->megabytes);
  else return false;
  return true;
}
