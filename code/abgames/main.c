// abgames GAME COMMAND: finds the command, and gathers what it is asked.
#include "abgames/table.h"
#include "io/output.h"
#include "io/program.h"
#include "judge/checker.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define VERSION "1.0.0"

enum { SHOW_VERSION = OPTION_COUNT, SHOW_HELP };

static const struct option OPTIONS[] = {
    [INPUT] = {"input", required_argument, NULL, INPUT},
    [FAMILY] = {"family", required_argument, NULL, FAMILY},
    [SIZE] = {"size", required_argument, NULL, SIZE},
    [SEED] = {"seed", required_argument, NULL, SEED},
    [TIMEOUT] = {"timeout", required_argument, NULL, TIMEOUT},
    [SIDE] = {"side", required_argument, NULL, SIDE},
    [SHOW_VERSION] = {"version", no_argument, NULL, SHOW_VERSION},
    [SHOW_HELP] = {"help", no_argument, NULL, SHOW_HELP},
    {0},
};

static void set_option(Request *request, int option) {
  if (request->options[option])
    die("--%s is given twice", OPTIONS[option].name);
  request->options[option] = optarg;
}

// getopt leaves an unknown letter in optopt. `word` is the last argument
// that it finished, and so is the culprit only for a long option.
static void refuse_option(const char *word, const char *advice) {
  if (optopt >= 0 && optopt <= SHOW_HELP)
    die("there is no option %s; %s", word, advice);
  die("there is no option -%c; %s",
      isgraph((unsigned char)optopt) ? optopt : '?', advice);
}

// Looks before the options are read, so that a fault in them can be met
// in the command's own way. The game may have been forgotten.
static bool asks_for(const char *command, int argc, char **argv) {
  return (argc > 1 && strcmp(argv[1], command) == 0) ||
         (argc > 2 && strcmp(argv[2], command) == 0);
}

// False if it was --help or --version, and so there is no more to do.
static bool read_options(Request *request, int argc, char **argv) {
  const char *advice = asks_for("stress", argc, argv)
                           ? "if it is PROGRAM's, put -- before PROGRAM"
                           : "see abgames --help";
  int option;
  while ((option = getopt_long(argc, argv, ":hi:", OPTIONS, NULL)) != -1) {
    if (option == ':') die("%s needs a value", argv[optind - 1]);
    if (option == '?') refuse_option(argv[optind - 1], advice);
    if (option == 'h') option = SHOW_HELP;
    if (option == SHOW_HELP) print_help();
    if (option == SHOW_VERSION) puts("abgames " VERSION);
    if (option == SHOW_HELP || option == SHOW_VERSION) return false;
    set_option(request, option == 'i' ? INPUT : option);
  }
  return true;
}

static Game find_game(const char *name) {
  if (!name) die("name a game and a command; see abgames --help");
  for (Game game = TWOS; game <= ABBA; game++)
    if (strcmp(name, GAME_NAMES[game]) == 0) return game;
  die("the game must be twos or abba, not '%s'; see abgames --help", name);
}

static const Entry *find_entry(Game game, const char *name) {
  if (!name) die("name a command; see abgames --help");
  for (const Entry *entry = ENTRIES; entry->name; entry++)
    if (strcmp(name, entry->name) == 0 && entry->run[game]) return entry;
  die("%s has no command '%s'; see abgames --help", GAME_NAMES[game], name);
}

static bool takes(const Entry *entry, Option option) {
  return entry->options >> option & 1;
}

static void check_usage(const Entry *entry, const Request *request) {
  for (Option option = INPUT; option < OPTION_COUNT; option++)
    if (request->options[option] && !takes(entry, option))
      die("%s doesn't take --%s", entry->name, OPTIONS[option].name);
  size_t most = request->options[INPUT] ? 0 : entry->most;
  if (request->operand_count < entry->least ||
      request->operand_count > most)
    die("usage: abgames %s %s %s", GAME_NAMES[request->game], entry->name,
        entry->usage);
}

// The reader would complain only of a letter in the file's name.
static void refuse_file_as_board(const char *word) {
  if (word && word[strspn(word, "ABab")] != '\0' && access(word, F_OK) == 0)
    die("%s is not a board; to read a file, put -i before it", word);
}

static int run_command(Request *request, char *const *words) {
  request->game = find_game(words[0]);
  const Entry *entry = find_entry(request->game, words[1]);
  request->operands = words + 2;
  while (request->operands[request->operand_count])
    request->operand_count++;
  check_usage(entry, request);
  if (takes(entry, INPUT)) refuse_file_as_board(request->operands[0]);
  return entry->run[request->game](request);
}

int main(int argc, char **argv) {
  Request request = {0};
  int status = 0;
  // A checker's exit 2 would blame the contestant, even for bad usage.
  if (asks_for("check", argc, argv)) failure_status = CANT_JUDGE;
  if (read_options(&request, argc, argv))
    status = run_command(&request, argv + optind);
  output_flush();
  return status;
}
