#include "io/stage.h"

#include "io/output.h"
#include "io/page.h"
#include "io/program.h"

#include <getopt.h>
#include <stdio.h>

enum { ROW_BOARDS = 64 };
enum { NO_MODE = 0, OPERAND = 1 }; // beside the options' letters

static void print_help(const Stage *stage) {
  const char *name = stage->name;
  printf("%s: %s\n\n", name, stage->title);
  printf("  %s BOARD...        these boards, of up to %zu letters\n", name,
         stage->limit);
  printf("  %s < FILE          the same, one board a line\n", name);
  if (stage->narrate_row)
    printf("  %s --row BOARD...  the boards side by side\n", name);
  printf("  %s --tour          the sample boards\n", name);
  printf("  %s --table N       %s (N <= %zu)\n", name, stage->table_help,
         stage->table_limit);
}

static void open_boards(const Stage *stage, Input *input,
                        char *const *arguments) {
  Grammar grammar = {.bare_only = true, .limit = stage->limit};
  grammar.pack = stage->pack ? stage->pack : pack_bytes;
  input_open(input, arguments, NULL, grammar);
}

void narrate_input(Input *input, void (*narrate)(const Board *board)) {
  Board board = {0};
  for (bool first = true; input_board(input, &board); first = false) {
    if (!first) putchar('\n');
    page_board("board", &board, NO_MARK);
    narrate(&board);
  }
  board_free(&board);
}

static void narrate_each(const Stage *stage, char *const *arguments) {
  Input input;
  open_boards(stage, &input, arguments);
  narrate_input(&input, stage->narrate);
}

static void narrate_together(const Stage *stage, char *const *arguments) {
  Input input;
  open_boards(stage, &input, arguments);
  Board boards[ROW_BOARDS + 1] = {{0}};
  size_t count = 0;
  while (input_board(&input, &boards[count]))
    if (++count > ROW_BOARDS)
      die("a row holds %d boards at most", ROW_BOARDS);
  stage->narrate_row(boards, count);
  for (size_t i = 0; i <= count; i++) board_free(&boards[i]);
}

static void show_tour(const Stage *stage) {
  printf("== %s: %s ==\n\n", stage->name, stage->title);
  narrate_each(stage, stage->tour);
  putchar('\n');
}

// What a command line asks for.
typedef struct {
  int mode; // an option's letter, or NO_MODE; '?' if it makes no sense
  const char *size;
  char **boards; // ended by NULL
} Order;

// The "-" has getopt hand over each board where it stands, so that options
// may come anywhere, whatever POSIXLY_CORRECT says. The boards are gathered
// in the part of argv that it has read.
static Order read_order(int argc, char **argv) {
  static const struct option options[] = {
      {"help", no_argument, NULL, 'h'},
      {"row", no_argument, NULL, 'r'},
      {"table", required_argument, NULL, 't'},
      {"tour", no_argument, NULL, 'o'},
      {NULL, 0, NULL, 0}};
  Order order = {NO_MODE, NULL, argv + 1};
  char **end = order.boards;
  opterr = 0;
  for (int got; (got = getopt_long(argc, argv, "-h", options, NULL)) != -1;)
    if (got == OPERAND) *end++ = optarg;
    else if (got == 'h') return (Order){.mode = got};
    else {
      order.mode = order.mode == NO_MODE ? got : '?';
      order.size = optarg;
    }
  while (optind < argc) *end++ = argv[optind++]; // those after "--"
  *end = NULL;
  return order;
}

int stage_main(const Stage *stage, int argc, char **argv) {
  program_name = stage->name;
  Order order = read_order(argc, argv);
  if (order.mode == 'h') print_help(stage);
  else if (order.mode == NO_MODE) narrate_each(stage, order.boards);
  else if (order.mode == 'r' && stage->narrate_row)
    narrate_together(stage, order.boards);
  else if (order.mode == 'o' && !*order.boards) show_tour(stage);
  else if (order.mode == 't' && !*order.boards)
    stage->table(
        (size_t)number_argument(order.size, "N", 1, stage->table_limit));
  else die("give boards, --tour or --table N; see %s --help", stage->name);
  output_flush();
  return 0;
}
