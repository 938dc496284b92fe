#include "abgames/table.h"

#include "base/families.h"

#include <stdio.h>

#define READS_BOARDS 1U << INPUT, 0, SIZE_MAX, "[-i FILE | BOARD...]"

const char *const GAME_NAMES[2] = {[TWOS] = "twos", [ABBA] = "abba"};

const Entry ENTRIES[] = {
    {"solve",
     {twos_solve, abba_solve},
     READS_BOARDS,
     "The judge's answer: the moves or -1; Abel or Bart."},
    {"verdict",
     {twos_verdict, NULL},
     READS_BOARDS,
     "Whether each board can be emptied: win or lose."},
    {"value",
     {NULL, abba_value},
     READS_BOARDS,
     "Each board's value, such as 0, *, 2 or -1*."},
    {"explain",
     {twos_explain, abba_explain},
     READS_BOARDS,
     "Why, step by step, in the words of the chapters."},
    {"count",
     {twos_count, abba_count},
     0,
     1,
     1,
     "N",
     "How many boards of N letters can be emptied, or are won by Abel."},
    {"gen",
     {gen, gen},
     1U << FAMILY | 1U << SIZE | 1U << SEED,
     0,
     0,
     "--family F --size N [--seed S]",
     "A judge's input file, with one board of N letters."},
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

// The man page is made from this text, by code/scripts/man.awk.
void print_help(void) {
  puts("Usage: abgames GAME COMMAND ...\n"
       "\n"
       "Games:\n"
       "  twos\n"
       "      Twos and Threes: delete 2 or 3 equal neighbours to empty the "
       "board.\n"
       "  abba\n"
       "      AB vs. BA: Abel deletes AB, then Bart BA; who can't move "
       "loses.\n"
       "\n"
       "Commands:");
  print_commands();
  puts("\nOptions:\n"
       "  -i, --input FILE\n"
       "      Read the boards from FILE, not from standard input.\n"
       "  -h, --help\n"
       "      Print this help.\n"
       "  --version\n"
       "      Print the version.\n"
       "\n"
       "Input:\n"
       "  A board is a word of A and B. Give boards as arguments, or one a "
       "line,\n"
       "  or in the judge's format: N and the board for twos; T, then N "
       "and the\n"
       "  board for each case, for abba.\n"
       "\n"
       "Families:");
  for (const Family *family = FAMILIES; family->name; family++)
    printf("  %-13s %s\n", family->name, family->summary);
  puts("\nExit status:\n"
       "  0 means answered; 2 means bad usage, bad input, or a failed read "
       "or write.\n"
       "\n"
       "Examples:\n"
       "  abgames twos solve ABAABBBAA\n"
       "  abgames abba value ABAAB AABBA");
}
