// abgames GAME COMMAND: finds the command, and gathers what it is asked.
#include "abgames/table.h"
#include "base/output.h"
#include "base/program.h"
#include "judge/checker.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>

#define VERSION "1.0.0"

enum { SHOW_VERSION = OPTION_COUNT };

static const struct option OPTIONS[] = {
    [INPUT] = {"input", required_argument, NULL, INPUT},
    [FAMILY] = {"family", required_argument, NULL, FAMILY},
    [SIZE] = {"size", required_argument, NULL, SIZE},
    [SEED] = {"seed", required_argument, NULL, SEED},
    [TIMEOUT] = {"timeout", required_argument, NULL, TIMEOUT},
    [SIDE] = {"side", required_argument, NULL, SIDE},
    [SHOW_VERSION] = {"version", no_argument, NULL, SHOW_VERSION},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static void set_option(Request *request, int option) {
  if (request->options[option])
    die("--%s is given twice", OPTIONS[option].name);
  request->options[option] = optarg;
}

// False if it was --help or --version, and so there is no more to do.
static bool read_options(Request *request, int argc, char **argv) {
  int option;
  while ((option = getopt_long(argc, argv, ":hi:", OPTIONS, NULL)) != -1) {
    if (option == ':') die("%s needs a value", argv[optind - 1]);
    if (option == '?' && isgraph(optopt))
      die("there is no option -%c; see abgames --help", optopt);
    if (option == '?')
      die("there is no option %s; see abgames --help", argv[optind - 1]);
    if (option == 'h') print_help();
    if (option == SHOW_VERSION) puts("abgames " VERSION);
    if (option == 'h' || option == SHOW_VERSION) return false;
    set_option(request, option == 'i' ? INPUT : option);
  }
  return true;
}

static Game find_game(const char *name) {
  if (!name) die("name a game and a command; see abgames --help");
  for (Game game = TWOS; game <= ABBA; game++)
    if (strcmp(name, GAME_NAMES[game]) == 0) return game;
  die("the game must be twos or abba, not '%s'", name);
}

static const Entry *find_entry(Game game, const char *name) {
  if (!name) die("name a command; see abgames --help");
  for (const Entry *entry = ENTRIES; entry->name; entry++)
    if (strcmp(name, entry->name) == 0 && entry->run[game]) return entry;
  die("%s has no command '%s'; see abgames --help", GAME_NAMES[game], name);
}

static void check_usage(const Entry *entry, const Request *request) {
  for (Option option = INPUT; option < OPTION_COUNT; option++)
    if (request->options[option] && !(entry->options >> option & 1))
      die("%s doesn't take --%s", entry->name, OPTIONS[option].name);
  size_t most = request->options[INPUT] ? 0 : entry->most;
  if (request->operand_count < entry->least ||
      request->operand_count > most)
    die("usage: abgames %s %s %s", GAME_NAMES[request->game], entry->name,
        entry->usage);
}

static int run_command(Request *request, char *const *words) {
  request->game = find_game(words[0]);
  const Entry *entry = find_entry(request->game, words[1]);
  request->operands = words + 2;
  while (request->operands[request->operand_count])
    request->operand_count++;
  check_usage(entry, request);
  return entry->run[request->game](request);
}

int main(int argc, char **argv) {
  Request request = {0};
  int status = 0;
  // A checker's exit 2 would blame the contestant, even for bad usage.
  if (argc > 2 && strcmp(argv[2], "check") == 0)
    failure_status = CANT_JUDGE;
  if (read_options(&request, argc, argv))
    status = run_command(&request, argv + optind);
  output_flush();
  return status;
}
