#include "abgames/table.h"

#include "families/families.h"

#include <stdio.h>

#define TAKES(option) (1U << (option))

const char *const GAME_NAMES[2] = {[TWOS] = "twos", [ABBA] = "abba"};

const Entry ENTRIES[] = {
    {.name = "solve",
     .run = {twos_solve, abba_solve},
     .options = TAKES(INPUT),
     .most = SIZE_MAX,
     .usage = "[-i FILE | BOARD...]",
     .summary = "The judge's answer: the moves or -1; Abel or Bart."},
    {.name = "verdict",
     .run = {twos_verdict, NULL},
     .options = TAKES(INPUT),
     .most = SIZE_MAX,
     .usage = "[-i FILE | BOARD...]",
     .summary = "Whether each board can be emptied: win or lose."},
    {.name = "value",
     .run = {NULL, abba_value},
     .options = TAKES(INPUT),
     .most = SIZE_MAX,
     .usage = "[-i FILE | BOARD...]",
     .summary = "Each board's value, such as 0, *, 2 or -1*."},
    {.name = "explain",
     .run = {twos_explain, abba_explain},
     .options = TAKES(INPUT),
     .most = SIZE_MAX,
     .usage = "[-i FILE | BOARD...]",
     .summary = "Why, step by step, in the words of the chapters."},
    {.name = "count",
     .run = {twos_count, abba_count},
     .least = 1,
     .most = 1,
     .usage = "N",
     .summary =
         "How many boards of N <= 64 letters are winnable, or Abel's."},
    {.name = "play",
     .run = {play, play},
     .options = TAKES(SIDE) | TAKES(SEED),
     .most = 1,
     .usage = "[--side abel|bart] [--seed S | BOARD]",
     .summary = "A game in the terminal, with hints and undo."},
    {.name = "gen",
     .run = {gen, gen},
     .options = TAKES(FAMILY) | TAKES(SIZE) | TAKES(SEED),
     .most = 0,
     .usage = "--family F --size N [--seed S]",
     .summary = "A judge's input file, with one board of N letters."},
    {.name = "check",
     .run = {check, check},
     .options = TAKES(TESTSET) | TAKES(GROUP),
     .least = 2,
     .most = 5,
     .usage = "INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
     .summary = "Whether the file OUTPUT is a right answer to INPUT."},
    {.name = "stress",
     .run = {stress, stress},
     .options = TAKES(TIMEOUT) | TAKES(SEED) | TAKES(SIZE) | TAKES(VERDICT),
     .least = 1,
     .most = SIZE_MAX,
     .usage = "[OPTION...] -- PROGRAM [ARG...]",
     .summary = "The smallest board found on which PROGRAM fails."},
    {0},
};

static void print_commands(void) {
  for (const Entry *entry = ENTRIES; entry->name; entry++) {
    bool both = entry->run[TWOS] && entry->run[ABBA];
    const char *game = GAME_NAMES[entry->run[TWOS] ? TWOS : ABBA];
    printf("  %s %s %s\n      %s\n", both ? "GAME" : game, entry->name,
           entry->usage, entry->summary);
  }
}

static const char HELP_GAMES[] =
    "Usage: abgames GAME COMMAND ...\n"
    "\n"
    "Games:\n"
    "  twos\n"
    "      Twos and Threes: delete 2 or 3 equal neighbours at a time.\n"
    "  abba\n"
    "      AB vs. BA: Abel deletes AB, and Bart deletes BA, in turn.\n"
    "\n"
    "Commands:\n";

static const char HELP_OPTIONS[] =
    "\n"
    "Options:\n"
    "  -i, --input FILE\n"
    "      Read the boards from FILE, not from standard input.\n"
    "  --seed S\n"
    "      For gen, play and stress: the same seed gives the same boards.\n"
    "  --side abel|bart\n"
    "      Whom you play in abba. Abel moves first, and is the default.\n"
    "  --size N\n"
    "      The letters on gen's board; or the most that stress puts on "
    "one.\n"
    "  --testset NAME, --group NAME\n"
    "      check takes these, as testlib's checkers do, and ignores them.\n"
    "  --timeout SECONDS\n"
    "      The processor time that stress gives PROGRAM for one input. "
    "The\n"
    "      default is 5 for twos, and 2 for abba.\n"
    "  --verdict\n"
    "      For twos stress: PROGRAM prints only win or lose.\n"
    "  -h, --help\n"
    "      Print this help.\n"
    "  --version\n"
    "      Print the version.\n"
    "\n"
    "Input:\n"
    "  A board is a word of A and B. Give boards as arguments, or one a\n"
    "  line, or in the judge's format: N and the board for twos; T, then\n"
    "  N and the board for each case, for abba.\n"
    "\n"
    "Families:\n";

static const char HELP_ENDING[] =
    "\n"
    "Exit status:\n"
    "  0 means answered. 2 means bad usage, bad input, or a failed read\n"
    "  or write. stress gives 1 if PROGRAM fails. check gives 0 for\n"
    "  accepted, 1 for a wrong answer, 2 for malformed output, and 3 if\n"
    "  it can't judge; it says why on standard error, and in REPORT.\n"
    "\n"
    "Examples:\n"
    "  abgames twos solve ABAABBBAA\n"
    "  abgames abba explain ABAAB\n"
    "  abgames twos stress -- ./mine\n";

// The man page is made from this text, by code/scripts/man.awk.
void print_help(void) {
  fputs(HELP_GAMES, stdout);
  print_commands();
  fputs(HELP_OPTIONS, stdout);
  for (const Family *family = FAMILIES; family->name; family++)
    printf("  %-13s %s\n", family->name, family->summary);
  fputs(HELP_ENDING, stdout);
}
