#include "abgames/line.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>

// What getopt_long returns. Option i is LONG + i, clear of every letter.
enum { WORD = 1, LONG = 256, HELP = LONG + OPTION_COUNT, ASK_VERSION };

static const struct option OPTIONS[] = {
    [INPUT] = {"input", required_argument, NULL, LONG + INPUT},
    [FAMILY] = {"family", required_argument, NULL, LONG + FAMILY},
    [SIZE] = {"size", required_argument, NULL, LONG + SIZE},
    [SEED] = {"seed", required_argument, NULL, LONG + SEED},
    [TIMEOUT] = {"timeout", required_argument, NULL, LONG + TIMEOUT},
    [SIDE] = {"side", required_argument, NULL, LONG + SIDE},
    [VERDICT] = {"verdict", no_argument, NULL, LONG + VERDICT},
    [TESTSET] = {"testset", required_argument, NULL, LONG + TESTSET},
    [GROUP] = {"group", required_argument, NULL, LONG + GROUP},
    [OPTION_COUNT] = {"help", no_argument, NULL, HELP},
    {"version", no_argument, NULL, ASK_VERSION},
    {0},
};

const char *option_name(Option option) { return OPTIONS[option].name; }

bool is_appes(const char *word) {
  return strcmp(word, "-appes") == 0 || strcmp(word, "-APPES") == 0;
}

// The first "-" has getopt hand over the words as they come. Without it,
// POSIXLY_CORRECT would end the options at the game's name.
static int next_argument(int argc, char **argv) {
  if (optind >= argc || !is_appes(argv[optind]))
    return getopt_long(argc, argv, "-:hi:", OPTIONS, NULL);
  optarg = argv[optind++];
  return WORD;
}

static void set_option(Line *line, Option option) {
  if (line->options[option]) {
    line->outcome = MISUSED;
    snprintf(line->fault, sizeof line->fault, "--%s is given twice",
             option_name(option));
  }
  line->options[option] = optarg ? optarg : "";
}

// getopt leaves an unknown letter in optopt. `last` is the last argument
// that it finished, and so is the culprit only for a long option.
static void refuse_option(Line *line, const char *last) {
  char letter[] = {'-', isgraph(optopt & 0xFF) ? (char)optopt : '?', 0};
  line->outcome = UNKNOWN_OPTION;
  snprintf(line->fault, sizeof line->fault, "there is no option %s",
           optopt == 0 || optopt >= LONG ? last : letter);
}

static void take_option(Line *line, int found, const char *last) {
  if (found == 'h' || found == HELP) line->outcome = SHOW_HELP;
  else if (found == ASK_VERSION) line->outcome = SHOW_VERSION;
  else if (found == '?') refuse_option(line, last);
  else if (found == ':') {
    line->outcome = MISUSED;
    snprintf(line->fault, sizeof line->fault, "%s needs a value", last);
  } else set_option(line, found == 'i' ? INPUT : (Option)(found - LONG));
}

Line read_line(int argc, char **argv) {
  Line line = {.words = argv + 1};
  size_t count = 0;
  for (int found; (found = next_argument(argc, argv)) != -1;)
    if (found == WORD) line.words[count++] = optarg;
    else if (line.outcome == RUN)
      take_option(&line, found, argv[optind - 1]);
  while (optind < argc) line.words[count++] = argv[optind++];
  line.words[count] = NULL;
  return line;
}
