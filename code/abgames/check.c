// The check command: a checker with the arguments, the words and the exit
// codes of testlib.h.
#include "abgames/line.h"
#include "io/program.h"
#include "judge/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

// What testlib calls each Ruling, on standard error and in XML.
static const struct {
  const char *said, *outcome;
} TESTLIB[] = {
    [ACCEPTED] = {"ok", "accepted"},
    [WRONG_ANSWER] = {"wrong answer", "wrong-answer"},
    [MALFORMED] = {"wrong output format", "presentation-error"},
    [CANT_JUDGE] = {"FAIL", "fail"},
};

void fail_as_a_checker(void) {
  program_name = "FAIL abgames";
  failure_status = CANT_JUDGE;
}

// Only a file's name can be other than ASCII, and it needn't be valid in
// any encoding. So the report has a '?' there.
static void write_xml(FILE *file, const Judgement *result) {
  fprintf(file,
          "<?xml version=\"1.0\" encoding=\"windows-1251\"?>"
          "<result outcome = \"%s\">",
          TESTLIB[result->ruling].outcome);
  for (const char *c = result->why; *c; c++)
    if (strchr("&<>\"", *c)) fprintf(file, "&#%d;", *c);
    else putc(*c & 0x80 ? '?' : *c, file);
  fputs("</result>\n", file);
}

static void write_report(const char *path, bool xml,
                         const Judgement *result) {
  FILE *file = fopen(path, "w");
  if (file && xml) write_xml(file, result);
  else if (file) fputs(result->why, file);
  if (!file || fclose(file) != 0)
    die("%s: can't write the report: %s", path, strerror(errno));
}

static bool same_file(const char *path, const char *other) {
  struct stat a, b;
  return stat(path, &a) == 0 && stat(other, &b) == 0 &&
         S_ISREG(a.st_mode) && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static void refuse_slips(char *const *operands, size_t count) {
  size_t dashes = 0;
  for (size_t i = 0; i < count; i++) {
    if (is_appes(operands[i]) != (i == 4))
      die("only -appes may follow REPORT, and it needs a REPORT before it");
    if (i < 3 && count > 3 && same_file(operands[i], operands[3]))
      die("the report would overwrite %s", operands[i]);
    dashes += i < 3 && strcmp(operands[i], "-") == 0;
  }
  if (dashes > 1) die("only one of the files can be standard input");
}

int check(const Request *request) {
  char *const *operands = request->operands;
  size_t count = request->operand_count;
  refuse_slips(operands, count);
  Judgement result =
      check_files((Files){operands[0], operands[1], operands[2]},
                  quick_grammar(request, MOVES_LIMIT));
  if (count > 3) write_report(operands[3], count > 4, &result);
  fprintf(stderr, "%s %s\n", TESTLIB[result.ruling].said, result.why);
  return (int)result.ruling;
}
