// A sanitizer's report runs to sixty lines. A learner needs three of them:
// what kind of error it was, and where in their own file.
#include "support/failure.h"
#include "tutor/lesson.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
  const char *sign, *label, *meaning;
} KINDS[] = {
    {"heap-buffer-overflow", "overrun",
     "outside a block from malloc or calloc"},
    {"stack-buffer-", "overrun", "outside a local array"},
    {"global-buffer-overflow", "overrun", "outside a static array"},
    {"heap-use-after-free", "freed", "in a block that has been freed"},
    {"stack-use-after-", "dangling", "in a local variable that is gone"},
    {"double-free", "freed", "a block is freed twice"},
    {"not malloc()-ed", "bad free", "of a pointer that malloc didn't give"},
    {"stack-overflow", "recursion",
     "too deep, or endless: the stack is full"},
    {"SEGV", "crash",
     "through a pointer that is null, or far out of range"},
    {"detected memory leaks", "leak", "a block is never freed"},
    {"allocation size", "memory", "an impossible amount is asked for"},
    {"calloc parameters", "memory", "an impossible amount is asked for"},
    {"out of memory", "memory", "an impossible amount is asked for"},
};

static int line_length(const char *text) {
  return (int)strcspn(text, "\n");
}

// The first `sign` in the line that starts at `line`, or NULL.
static const char *in_line(const char *line, const char *sign) {
  const char *found = strstr(line, sign);
  return found && found < line + line_length(line) ? found : NULL;
}

const char *sanitizer_report(const char *output) {
  const char *sign = strstr(output, ": runtime error: ");
  if (!sign) sign = strstr(output, "AddressSanitizer:DEADLYSIGNAL");
  if (!sign) sign = strstr(output, "==ERROR: ");
  while (sign && sign > output && sign[-1] != '\n') sign--;
  return sign;
}

static void say_source_line(const char *file, long number) {
  FILE *source = fopen(file, "r");
  if (!source) return;
  char *line = NULL;
  size_t room = 0;
  while (number > 0 && getline(&line, &room, source) >= 0) number--;
  if (number == 0 && line) {
    const char *code = line + strspn(line, " \t");
    say("", "%.*s", (int)strcspn(code, "\r\n"), code);
  }
  free(line);
  fclose(source);
}

// Shows the first place that `text` names in the learner's file. A
// compiler may have made the file's path absolute.
static void say_place(const char *label, const char *text,
                      const char *file) {
  for (const char *name = text; (name = strstr(name, file)); name++) {
    const char *colon = name + strlen(file);
    long number = *colon == ':' ? strtol(colon + 1, NULL, 10) : 0;
    if (number <= 0) continue;
    say(label, "%s:%ld", file, number);
    say_source_line(file, number);
    return;
  }
}

static void say_kind(const char *report) {
  const char *headline = strstr(report, "==ERROR: ");
  if (!headline) headline = report;
  const char *access = "";
  if (strstr(report, "\nREAD of") || strstr(report, "a READ memory"))
    access = "a read ";
  if (strstr(report, "\nWRITE of") || strstr(report, "a WRITE memory"))
    access = "a write ";
  for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++)
    if (in_line(headline, KINDS[i].sign)) {
      say(KINDS[i].label, "%s%s", access, KINDS[i].meaning);
      return;
    }
  say("crash", "%.*s", line_length(headline), headline);
}

// "... is located 0 bytes after 8-byte region [...]", in one wording or
// another.
static void say_distance(const char *report) {
  const char *located = strstr(report, " is located ");
  const char *region = located ? in_line(located, "-byte region") : NULL;
  if (!region) return;
  const char *size = region;
  while (size[-1] != ' ') size--;
  const char *side = "past the end of";
  if (in_line(located, " before ") || in_line(located, " left "))
    side = "before";
  if (in_line(located, " inside ")) side = "into";
  say("how far", "%ld bytes %s a block of %.*s",
      strtol(located + strlen(" is located "), NULL, 10), side,
      (int)(region - size), size);
}

bool say_sanitizer(const char *output, const char *file) {
  const char *report = sanitizer_report(output);
  if (!report) return false;
  const char *undefined = in_line(report, "runtime error: ");
  if (undefined) {
    undefined += strlen("runtime error: ");
    say("undefined", "%.*s", line_length(undefined), undefined);
  } else say_kind(report);
  // The stack of the fault comes first, and then that of the block's birth.
  const char *made = strstr(report, "allocated by thread");
  if (!made) made = strstr(report, "allocated from:");
  char *fault =
      strndup(report, made ? (size_t)(made - report) : strlen(report));
  // A stack may run out anywhere. A few calls down is what filled it.
  const char *deeper = fault && strstr(fault, "stack-overflow")
                           ? strstr(fault, "#8 ")
                           : NULL;
  if (fault) say_place("at", deeper ? deeper : fault, file);
  free(fault);
  say_distance(report);
  if (made) say_place("made at", made, file);
  return true;
}
