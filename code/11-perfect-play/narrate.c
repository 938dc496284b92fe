#include "11-perfect-play/narrate.h"

#include "06-ab-vs-ba/names.h"
#include "09-final-verdict/narrate.h"
#include "10-records/narrate.h"
#include "io/page.h"
#include "io/program.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_LISTED = 5 };

typedef struct {
  size_t board; // from 1 in a row; 0 for a board alone
  size_t at;
  bool costly, wins;
} Choice;

// Counts choices, and keeps the first few.
typedef struct {
  Choice first[MOST_LISTED];
  size_t count;
} Shortlist;

// What one player could do.
typedef struct {
  Shortlist all, winning;
} Options;

static void shortlist_add(Shortlist *list, Choice choice) {
  if (list->count < MOST_LISTED) list->first[list->count] = choice;
  list->count++;
}

// Adds the moves on one board to each Player's options.
static void gather_options(const Board *board, size_t number, Value total,
                           Options options[2]) {
  NEEDS(board->length > 0);
  bool *costly = calloc(board->length, 2 * sizeof *costly);
  need_memory(costly != NULL);
  bool *wins = costly + board->length;
  find_costly_moves(board, costly);
  for (Player mover = ABEL; mover <= BART; mover++) {
    find_winning_moves(board, total, mover, wins);
    for (size_t at = 0; at < board->length; at++) {
      if (!can_delete(board, at, mover)) continue;
      Choice choice = {number, at, costly[at], wins[at]};
      shortlist_add(&options[mover].all, choice);
      if (choice.wins) shortlist_add(&options[mover].winning, choice);
    }
  }
  free(costly);
}

static void print_choices(const Shortlist *list, Value total,
                          Player mover) {
  for (size_t i = 0; i < list->count && i < MOST_LISTED; i++) {
    Choice choice = list->first[i];
    char place[CELL_SIZE] = "";
    if (choice.board > 0)
      snprintf(place, sizeof place, "board %zu ", choice.board);
    page_say("", "%sat %zu: %s, leaves %s, %s", place, choice.at + 1,
             choice.costly ? "costly" : "free",
             value_name(value_after(total, mover, choice.costly)).text,
             choice.wins ? "wins" : "loses");
  }
  if (list->count > MOST_LISTED)
    page_say("", "and %zu more", list->count - MOST_LISTED);
}

// Lists all of a player's moves if they are few, or else those that win.
static void print_options(const Options *options, Value total,
                          Player mover) {
  size_t moves = options->all.count, wins = options->winning.count;
  const char *name = player_name(mover);
  const char *fate = wins > 0 ? "wins" : "loses";
  if (moves == 0) page_say(name, "loses if he starts: he has no move");
  else
    page_say(name, "%s if he starts (winning moves: %zu of %zu)", fate,
             wins, moves);
  print_choices(moves <= MOST_LISTED ? &options->all : &options->winning,
                total, mover);
}

static void narrate_options(const Board *boards, size_t count,
                            Value total) {
  Options options[2] = {0};
  for (size_t i = 0; i < count; i++)
    gather_options(&boards[i], count > 1 ? i + 1 : 0, total, options);
  print_options(&options[ABEL], total, ABEL);
  print_options(&options[BART], total, BART);
}

void narrate_perfect_play(const Board *board) {
  Value value = records_value(board);
  page_say("value", "%s", value_name(value).text);
  narrate_options(board, 1, value);
}

void narrate_perfect_row(const Board *boards, size_t count) {
  Value total = {0, false};
  for (size_t i = 0; i < count; i++) {
    char label[CELL_SIZE];
    snprintf(label, sizeof label, "board %zu", i + 1);
    page_board(label, &boards[i], NO_MARK);
    Value value = records_value(&boards[i]);
    page_say("", "value %s", value_name(value).text);
    total = value_sum(total, value);
  }
  page_say("total", "%s", value_name(total).text);
  narrate_options(boards, count, total);
}

void explain_abba(const Board *board) {
  narrate_reductions(board);
  putchar('\n');
  page_board("board", board, NO_MARK);
  narrate_records(board);
  putchar('\n');
  narrate_options(board, 1, records_value(board));
}

// Prints the positions that win, or a dash. Returns how wide that was.
static int print_winning_positions(const Board *board, Player mover) {
  bool wins[SMALL_LIMIT];
  if (find_winning_moves(board, records_value(board), mover, wins) == 0)
    return printf("-");
  int width = 0;
  for (size_t at = 0; at < board->length; at++)
    if (wins[at]) width += printf("%s%zu", width > 0 ? " " : "", at + 1);
  return width;
}

void table_of_perfect_play(size_t length) {
  int width = 2 + (length > 5 ? (int)length : 5), wide = 22;
  printf("%-*s%-7s%-*s%s\n", width, "board", "value", wide, "Abel wins at",
         "Bart wins at");
  for (uint64_t rank = 0; rank < boards_of_length(length); rank++) {
    Small small = small_by_rank(length, rank);
    Board board = small_as_board(&small);
    print_board_column(&board, width);
    printf("%-7s", value_name(records_value(&board)).text);
    printf("%*s", wide - print_winning_positions(&board, ABEL), "");
    print_winning_positions(&board, BART);
    putchar('\n');
  }
}
