// Appendix E's tuned player, against the plain code of chapters 3 and 4.
#include "12-speed/moves/batch.h"
#include "12-speed/moves/cut.h"
#include "12-speed/moves/distances.h"
#include "12-speed/moves/lines.h"
#include "12-speed/moves/print.h"
#include "io/output.h"
#include "support/shell.h"
#include "support/twos_replay.h"

#include <stdlib.h>
#include <unistd.h>

// Long runs so rare that gaps block some cuts, and span whole words.
static void for_each_gappy_board(BoardCheck *check) {
  Board board = {0};
  Random random = {4};
  for (size_t length = 20; length < 3000; length += 1 + length / 100)
    for (uint64_t slips = 1; slips <= 6; slips++) {
      expect_memory(board_reset(&board, 0));
      for (Letter letter = A; board.length < length;) {
        expect_memory(board_push(&board, letter));
        if (random_below(&random, length) >= slips)
          letter = other_letter(letter);
      }
      note_board(&board);
      check(&board);
    }
  board_free(&board);
}

// Short boards, and lengths at which a word or a batch is just full.
static void for_each_test_board(BoardCheck *check) {
  for_each_board(14, check);
  for (size_t length = 15; length <= 260; length++)
    for_each_in_family(NULL, TWOS, length, 2, check);
  for (size_t edge = 2 * BATCH; edge <= 6 * BATCH; edge += BATCH)
    for (size_t length = edge - 4; length <= edge + 4; length++)
      for_each_in_family(NULL, TWOS, length, 1, check);
  for_each_gappy_board(check);
  for_each_in_family(NULL, TWOS, 120000, 1, check);
}

static void expect_part(Part plain, Part fast) {
  expect_equal("a part's runs", plain.runs, fast.runs);
  expect_equal("left.run", plain.left.run, fast.left.run);
  expect_equal("left.at", plain.left.at, fast.left.at);
  expect_equal("right.run", plain.right.run, fast.right.run);
  expect_equal("right.at", plain.right.at, fast.right.at);
}

static void check_plan(const Board *board) {
  Split plain = split_of(board), fast = fast_split(board);
  expect_bool("winnable", plain.winnable, fast.winnable);
  expect_equal("cut", plain.cut, fast.cut);
  expect_equal("runs", plain.runs, fast.runs);
  if (!plain.winnable) return;
  Plan expected = make_plan(board, plain), plan = fast_plan(board, plain);
  expect_part(expected.first, plan.first);
  expect_part(expected.second, plan.second);
}

START_TEST(split_and_plan_are_the_plain_ones) {
  for_each_board(18, check_plan);
  for_each_test_board(check_plan);
}
END_TEST

static void check_side(const Board *board, size_t from, Heading heading) {
  uint32_t expected[200];
  size_t count = 0,
         most = heading == LEFTWARDS ? from : board->length - from;
  for (size_t distance = 1; distance <= most; distance++) {
    size_t at = heading == LEFTWARDS ? from - distance : from + distance;
    if (distance == most ||
        board_letter(board, at) != board_letter(board, at - 1))
      expected[count++] = (uint32_t)distance;
  }
  // No more room than the contract asks, for the sanitizer.
  uint32_t *list = malloc((count + WORD_BITS) * sizeof *list);
  expect_memory(list != NULL);
  list_distances(list, count, board, from, heading);
  for (size_t i = 0; i < count; i++)
    expect_equal(format_text("distance %zu from %zu", i, from), expected[i],
                 list[i]);
  free(list);
}

static void check_distances(const Board *board) {
  for (size_t from = 0; from <= board->length; from++) {
    check_side(board, from, LEFTWARDS);
    check_side(board, from, RIGHTWARDS);
  }
}

START_TEST(distances_lead_to_the_boundaries) {
  for (size_t length = 1; length <= 200; length++)
    for_each_in_family(NULL, TWOS, length, 1, check_distances);
}
END_TEST

static void check_line(uint32_t position) {
  note_case(position, "position %u", position);
  Head head = head_of(position);
  size_t ends[] = {head.least, position};
  for (size_t i = 0; i < 2; i++) {
    const char *expected = format_text("%zu 3\n", ends[i]);
    Line line = line_for(head, ends[i]);
    expect_equal("width", strlen(expected), head.width);
    expect(memcmp(expected, &line, head.width) == 0,
           "expected %s, got %.16s", expected, (const char *)&line);
  }
}

START_TEST(lines_are_printfs) {
  for (uint32_t position = 1; position <= 3000; position++)
    check_line(position);
  for (uint64_t power = 10000; power <= 1000000000; power *= 10)
    for (uint64_t near = power - 1001; near <= power + 1001; near++)
      check_line((uint32_t)near);
  check_line(1U << 31);
}
END_TEST

static void printf_move(void *file, Move move) {
  fprintf(file, "%zu %zu\n", move.at + 1, move.count);
}

// What chapter 4's program prints.
static void print_plainly(FILE *file, const Board *board) {
  Plan plan;
  if (plan_for(board, &plan)) {
    fprintf(file, "%zu\n", count_moves(&plan));
    play_moves(&plan, printf_move, file);
  } else fputs("-1\n", file);
}

// What the tuned code wrote. It answers all the boards before any is
// compared, so that its buffer fills in the middle of answers.
static FILE *actual;

static void check_answer(const Board *board) {
  char *expected = NULL;
  size_t size = 0;
  FILE *plain = open_memstream(&expected, &size);
  expect_memory(plain != NULL);
  print_plainly(plain, board);
  fclose(plain);
  for (size_t at = 0; at < size; at++)
    expect_equal(format_text("byte %zu of the answer", at), expected[at],
                 fgetc(actual));
  free(expected);
}

START_TEST(answers_are_chapter_4s) {
  actual = tmpfile();
  expect(actual && dup2(fileno(actual), STDOUT_FILENO) >= 0,
         "no scratch file");
  for_each_test_board(print_answer);
  output_flush();
  rewind(actual);
  for_each_test_board(check_answer);
  expect(fgetc(actual) == EOF, "expected no more lines");
  fclose(actual);
}
END_TEST

static FILE *boards, *answers;

static void write_case(const Board *board) {
  for (size_t at = 0; at < board->length; at++)
    fputc(letter_name(board_letter(board, at)), boards);
  fputc('\n', boards);
  print_plainly(answers, board);
}

// The command remembers its answers for tiny boards, so each comes twice.
START_TEST(the_command_answers_the_same_twice) {
  boards = fopen(shell("printf %s \"$T/boards\"")->out, "w");
  answers = fopen(shell("printf %s \"$T/answers\"")->out, "w");
  expect(boards && answers, "no scratch file");
  for_each_board(13, write_case);
  for_each_board(13, write_case);
  fclose(boards);
  fclose(answers);
  expect_output("abgames twos solve <\"$T/boards\" | cmp - \"$T/answers\"",
                "");
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, split_and_plan_are_the_plain_ones);
  add_test(suite, distances_lead_to_the_boundaries);
  add_test(suite, lines_are_printfs);
  add_test(suite, answers_are_chapter_4s);
  add_test(suite, the_command_answers_the_same_twice);
}
