// The main of `make practice-NN`, linked with a chapter's suite and a
// learner's module. code/practice/lesson.sh runs it:
//
//   tutor FILE CHAPTER.md FOLDER [STATE FUNCTION SECTION]...
//   tutor --replay TEST STEP
//
// It exits 0 if every function passes, and 1 if one needs work.
#include "io/program.h"
#include "tutor/lesson.h"

#include <stdlib.h>
#include <string.h>

static Lesson lesson;

// Every test that the suite charges to a function.
static struct {
  const TTest *test;
  const char *function;
} offered[MOST_TESTS];
static size_t offered_count;

void add_case(Suite *suite, const char *function, const TTest *test) {
  (void)suite;
  if (!function) return;
  offered[offered_count].test = test;
  offered[offered_count++].function = function;
}

static void add_function(char *const words[3], Note *notes) {
  Function *function = &lesson.functions[lesson.function_count++];
  *function = (Function){words[1], words[2], UNWRITTEN};
  if (strcmp(words[0], "written") == 0) function->state = WRITTEN;
  if (strcmp(words[0], "gained") == 0) function->state = GAINED;
  size_t found = 0;
  for (size_t i = 0; i < offered_count; i++) {
    if (strcmp(offered[i].function, function->name) != 0) continue;
    found++;
    if (function->state == WRITTEN)
      lesson.tests[lesson.test_count++] =
          (Test){offered[i].test, function, .note = &notes[i]};
  }
  if (found == 0) die("the suite has no test of %s", function->name);
}

static int replay(const char *name, const char *step) {
  current_note = shared_notes();
  for (size_t i = 0; i < offered_count; i++)
    if (strcmp(offered[i].test->name, name) == 0)
      replay_test(offered[i].test, strtoul(step, NULL, 10));
  return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
  program_name = "tutor";
  add_tests(NULL);
  if (argc == 4 && strcmp(argv[1], "--replay") == 0)
    return replay(argv[2], argv[3]);
  if (argc < 7 || argc % 3 != 1 || argc / 3 > MOST_FUNCTIONS)
    die("run me by 'make practice-NN'");
  lesson.file = argv[1];
  lesson.chapter = argv[2];
  lesson.folder = argv[3];
  Note *notes = shared_notes();
  for (int word = 4; word < argc; word += 3)
    add_function(argv + word, notes);
  run_lesson(&lesson);
  return report_lesson(&lesson) ? EXIT_SUCCESS : EXIT_FAILURE;
}
