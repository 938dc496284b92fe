// abgames GAME COMMAND: finds the command, and gathers what it is asked.
#include "abgames/line.h"
#include "abgames/table.h"
#include "io/output.h"
#include "io/program.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define VERSION "2.0.0"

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
      die("%s doesn't take --%s", entry->name, option_name(option));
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

// The first word that names a command, or "". On a faulty line it needn't
// be the second word: the game may have been forgotten.
static const char *command_meant(char *const *words) {
  for (; *words; words++)
    for (const Entry *entry = ENTRIES; entry->name; entry++)
      if (strcmp(*words, entry->name) == 0) return entry->name;
  return "";
}

static void refuse_faults(const Line *line) {
  const char *command = command_meant(line->words);
  if (strcmp(command, "check") == 0) fail_as_a_checker();
  if (line->outcome == MISUSED) die("%s", line->fault);
  if (line->outcome == UNKNOWN_OPTION)
    die("%s; %s", line->fault,
        strcmp(command, "stress") == 0
            ? "if it is PROGRAM's, put -- before PROGRAM"
            : "see abgames --help");
}

int main(int argc, char **argv) {
  Line line = read_line(argc, argv);
  refuse_faults(&line);
  int status = 0;
  if (line.outcome == SHOW_HELP) print_help();
  else if (line.outcome == SHOW_VERSION) puts("abgames " VERSION);
  else
    status = run_command(&(Request){.options = line.options}, line.words);
  output_flush();
  return status;
}
