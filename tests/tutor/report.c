// What a learner sees: every function's standing, and then the first one
// that needs work.
#include "support/failure.h"
#include "tutor/lesson.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LINES_SHOWN = 10, LINE_SHOWN = 200 };

// The function whose call the test had noted; or else the test's own. One
// that the learner hasn't written is the book's, and so is not at fault.
static const Function *culprit(const Lesson *lesson, const Test *test) {
  const char *call =
      test->note->ending == FINISHED ? NULL : test->note->call;
  for (size_t i = 0; call && i < lesson->function_count; i++) {
    const Function *function = &lesson->functions[i];
    size_t length = strlen(function->name);
    if (function->state == WRITTEN &&
        strncmp(call, function->name, length) == 0 && call[length] == '(')
      return function;
  }
  return test->function;
}

// The function's smallest failure, or NULL.
static const Test *failure_of(const Lesson *lesson,
                              const Function *function) {
  const Test *smallest = NULL;
  for (size_t i = 0; i < lesson->test_count; i++) {
    const Test *test = &lesson->tests[i];
    if (has_failed(test) && culprit(lesson, test) == function &&
        (!smallest ||
         failure_rank(test->note) < failure_rank(smallest->note)))
      smallest = test;
  }
  return smallest;
}

typedef enum {
  PASSING,
  SO_FAR,
  NOT_TRIED,
  FAILING,
  NOT_WRITTEN,
  NEW
} Standing;

static Standing standing_of(const Lesson *lesson,
                            const Function *function) {
  if (function->state == UNWRITTEN) return NOT_WRITTEN;
  if (function->state == GAINED) return NEW;
  if (failure_of(lesson, function)) return FAILING;
  bool all = true, some = false;
  for (size_t i = 0; i < lesson->test_count; i++) {
    const Test *test = &lesson->tests[i];
    if (test->function != function) continue;
    all &= test->outcome == PASSED;
    some |= test->outcome == PASSED || test->note->ending == PAUSED;
  }
  return all ? PASSING : some ? SO_FAR : NOT_TRIED;
}

static void print_standing(Standing standing, const char *name,
                           const Function *failing) {
  static const char *const words[] = {"passing",         "passing so far",
                                      "not tried yet",   "FAILING",
                                      "not yet written", "new in the book"};
  if (standing == FAILING && failing) {
    printf("  %-16s %s, perhaps because of %s\n", "failing too", name,
           failing->name);
    return;
  }
  const char *no_color = getenv("NO_COLOR");
  bool colour = isatty(STDOUT_FILENO) && (!no_color || *no_color == '\0') &&
                (standing == PASSING || standing == FAILING);
  if (colour)
    fputs(standing == PASSING ? "\033[32m" : "\033[1;31m", stdout);
  printf("  %-16s %s%s%s\n", words[standing], name, colour ? "\033[0m" : "",
         standing == SO_FAR ? ", whose longer tests must wait" : "");
}

// A test stops at its failure, so the last lines are that case's.
static void say_printed(const Test *test) {
  const char *start = test->output, *end = sanitizer_report(start);
  if (!end) end = start + test->output_size;
  while (end > start && strchr("=\n", end[-1])) end--; // a report's rule
  const char *line = end;
  for (int lines = 0; line > start; line--)
    if (line[-1] == '\n' && ++lines == LINES_SHOWN) break;
  for (const char *label = "printed"; line < end; label = "") {
    size_t length = strcspn(line, "\n");
    if (length > (size_t)(end - line)) length = (size_t)(end - line);
    size_t hidden = length > LINE_SHOWN ? length - LINE_SHOWN : 0;
    say(label, "%s%.*s", hidden ? "..." : "", (int)(length - hidden),
        line + hidden);
    line += length + 1;
  }
}

static FILE *create(const Lesson *lesson, const char *name) {
  return fopen(format_text("%s/%s", lesson->folder, name), "w");
}

static void keep_report(const Lesson *lesson, const Test *test) {
  FILE *file = create(lesson, "report.txt");
  if (!file) return;
  fputs(sanitizer_report(test->output), file);
  if (fclose(file) == 0) say("in full", "%s/report.txt", lesson->folder);
}

// lesson.sh makes a debugger's script of this.
static void keep_step(const Lesson *lesson, const Test *test) {
  if (test->note->ending == FINISHED) return; // a leak has no one step
  FILE *file = create(lesson, "failure");
  if (!file) return;
  fprintf(file, "%s %s %lu\n", culprit(lesson, test)->name,
          test->test->name, test->note->steps);
  fclose(file);
}

// For a failure that neither the note nor a sanitizer explains.
static void say_death(const Test *test) {
  if (WIFSIGNALED(test->status))
    say("crash", "%s", strsignal(WTERMSIG(test->status)));
  else say("exit", "your code ended the program; a module only returns");
}

static void say_failure(const Lesson *lesson, const Test *test) {
  bool sanitized = say_sanitizer(test->output, lesson->file);
  say_case(test->note);
  if (test->outcome == READ_INPUT)
    say("input",
        "your code reads standard input; all it needs is in its arguments");
  else if (test->outcome == STALLED)
    say("waiting", "your code has stopped to wait, or to sleep");
  else if (!sanitized && !say_ending(test->note)) say_death(test);
  say_printed(test);
  if (sanitized) keep_report(lesson, test);
  keep_step(lesson, test);
}

static void say_section(const Lesson *lesson, const Function *function) {
  say("read", "%s, %s", lesson->chapter, function->section);
}

static void dwell_on(const Lesson *lesson, const Function *function) {
  const Test *test = failure_of(lesson, function);
  if (test) {
    printf("\n%s fails the test %s.\n", function->name, test->test->name);
    say_failure(lesson, test);
  } else {
    printf("\n%s with %s. Its contract is in your file.\n",
           lesson->test_count == 0 ? "Begin" : "Go on", function->name);
  }
  say_section(lesson, function);
}

// What is worth knowing, but fails nothing.
static void print_remarks(const Lesson *lesson, const Test *failure) {
  const Note *needy = NULL;
  const Test *talker = NULL;
  for (size_t i = lesson->test_count; i-- > 0;) {
    if (lesson->tests[i].note->need) needy = lesson->tests[i].note;
    if (lesson->tests[i].output_size > 0) talker = &lesson->tests[i];
  }
  if (failure) needy = failure->note->need ? failure->note : NULL;
  if (needy)
    printf("\nNote: %s needs %s, but that was false.\n",
           needy->needy_function, needy->need);
  if (!failure && talker) {
    puts("\nNote: your code prints, which would spoil an answer to a "
         "judge.");
    say_printed(talker);
  }
  for (size_t i = 0; i < lesson->function_count; i++)
    if (lesson->functions[i].state == GAINED) {
      printf("\nThis chapter has gained %s since your file was begun.\n"
             "The book's stands in until you add your own.\n",
             lesson->functions[i].name);
      say_section(lesson, &lesson->functions[i]);
    }
}

// For `make practice`: how many pass, of how many, and which is next.
static void keep_score(const Lesson *lesson, const Function *next) {
  size_t passing = 0, asked = 0;
  for (size_t i = 0; i < lesson->function_count; i++) {
    Standing standing = standing_of(lesson, &lesson->functions[i]);
    passing += standing == PASSING || standing == SO_FAR;
    asked += standing != NEW;
  }
  FILE *file = create(lesson, "score");
  if (!file) return;
  fprintf(file, "%zu %zu %s\n", passing, asked, next ? next->name : "");
  fclose(file);
}

bool report_lesson(const Lesson *lesson) {
  const Function *failing = NULL, *unwritten = NULL;
  for (size_t i = 0; i < lesson->function_count; i++) {
    const Function *function = &lesson->functions[i];
    Standing standing = standing_of(lesson, function);
    print_standing(standing, function->name, failing);
    if (standing == FAILING && !failing) failing = function;
    if (standing == NOT_WRITTEN && !unwritten) unwritten = function;
  }
  // A learner who writes out of order wants to hear of what they wrote.
  const Function *next = failing ? failing : unwritten;
  print_remarks(lesson, failing ? failure_of(lesson, failing) : NULL);
  if (next) dwell_on(lesson, next);
  keep_score(lesson, next);
  return next == NULL;
}
