#include "io/stage.h"

#include "io/output.h"
#include "io/page.h"
#include "io/program.h"

#include <getopt.h>
#include <stdio.h>

enum { ROW_BOARDS = 64 };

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

int stage_main(const Stage *stage, int argc, char **argv) {
  static const struct option options[] = {
      {"help", no_argument, NULL, 'h'},
      {"row", no_argument, NULL, 'r'},
      {"table", required_argument, NULL, 't'},
      {"tour", no_argument, NULL, 'o'},
      {NULL, 0, NULL, 0}};
  program_name = stage->name;
  opterr = 0;
  int mode = getopt_long(argc, argv, "h", options, NULL);
  const char *size = optarg;
  bool alone =
      mode == -1 || getopt_long(argc, argv, "h", options, NULL) == -1;
  char *const *boards = argv + optind;
  if (mode == 'h') print_help(stage);
  else if (mode == -1) narrate_each(stage, boards);
  else if (mode == 'r' && alone && stage->narrate_row)
    narrate_together(stage, boards);
  else if (mode == 'o' && alone && !*boards) show_tour(stage);
  else if (mode == 't' && alone && !*boards)
    stage->table((size_t)number_argument(size, "N", 1, stage->table_limit));
  else die("give boards, --tour or --table N; see %s --help", stage->name);
  output_flush();
  return 0;
}
