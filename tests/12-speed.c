#include "09-final-verdict/verdict.h"
#include "12-speed/moves/cut.h"
#include "12-speed/moves/print.h"
#include "12-speed/vector/block.h"
#include "12-speed/vector/pack.h"
#include "io/output.h"
#include "io/reader.h"
#include "support/abba_oracle.h"
#include "support/twos_oracle.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Every family, at every length near a piece, a word or a block, and at
// a few long ones.
static void for_each_edge(Game game, BoardCheck *check) {
  for (size_t length = 1; length <= 272; length++)
    for_each_in_family(NULL, game, length, 3, check);
  for (size_t edge = 320; edge <= 3 * BLOCK; edge += 64)
    for (size_t length = edge - 1; length <= edge + 1; length++)
      for_each_in_family(NULL, game, length, 3, check);
  for_each_in_family(NULL, game, 10007, 4, check);
  for_each_in_family(NULL, game, 300000, 1, check);
}

// ---- The ring

// Feeds the board in chunks of `size` letters, as the reader would.
static Ring ring_by_chunks(const Board *board, size_t size) {
  Ring ring = {0};
  for (size_t at = 0; at < board->length; at += size) {
    size_t rest = board->length - at;
    ring_add_chunk(&ring, &(Board){board->words + at / 64,
                                   rest < size ? rest : size, 0});
  }
  return ring;
}

static void check_ring(const Board *board) {
  Ring plain = ring_of(board);
  Shape shape = ring_shape(&plain);
  for (size_t size = 64; size <= 1 << 20; size *= 128) {
    Ring ring = ring_by_chunks(board, size);
    expect_equal("letters seen", plain.length, ring.length);
    expect_equal("changes", plain.changes, ring.changes);
    expect_bool("winnable", ring_winnable(&plain), ring_winnable(&ring));
    expect_equal("ring's runs", shape.runs, ring_shape(&ring).runs);
    if (!ring_winnable(&plain))
      expect_equal("blocking gap", shape.gap, ring_shape(&ring).gap);
  }
}

START_TEST(ring_by_words_agrees_with_chapter_5) {
  Ring ring = {0};
  ring_add_chunk(&ring, board_of(""));
  expect_equal("letters seen", 0, ring.length);
  for_each_edge(TWOS, check_ring);
}
END_TEST

// One streak, as long as all the other changes together, or a little
// shorter, starting at each place in a word. Up to 62, it fits inside one.
START_TEST(streak_inside_a_word_is_seen) {
  Board board = {0};
  for (size_t streak = 2; streak <= 70; streak++)
    for (size_t others = streak - 2; others <= streak; others++)
      for (size_t start = 200; start < 264; start++) {
        expect_memory(board_reset(&board, 0));
        Letter letter = A;
        for (size_t at = 0; at < 400; at++) {
          bool early = at % 2 == 1 && at / 2 < others;
          if (early || (at >= start && at < start + streak))
            letter = other_letter(letter);
          expect_memory(board_push(&board, letter));
        }
        note_board(&board);
        check_ring(&board);
      }
  board_free(&board);
}
END_TEST

static void check_split(const Board *board) {
  Split plain, fast = fast_split(board);
  expect_memory(split_board(board, &plain));
  expect_bool("winnable", plain.winnable, fast.winnable);
  expect_equal("cut", plain.cut, fast.cut);
  expect_equal("runs", plain.runs, fast.runs);
  if (board->length <= TWOS_EXHAUSTIVE)
    expect_bool("winnable", oracle_winnable(board), fast.winnable);
}

START_TEST(fast_split_is_chapter_3s) {
  for_each_board(TWOS_EXHAUSTIVE, check_split);
  for_each_edge(TWOS, check_split);
}
END_TEST

// ---- Summaries and leaps

static Summary summary_by_hand(const Board *board, Span span) {
  int16_t height = 0, high = 0, depth = 0;
  for (size_t at = span.begin; at < span.end; at++) {
    if (board_letter(board, at) == A) height++;
    else height--;
    if (height > high) high = height;
    if (-height > depth) depth = (int16_t)-height;
  }
  return (Summary){{height, (int16_t)-height}, {high, depth}};
}

static void expect_summary(const Board *board, Span span, Summary actual) {
  Summary expected = summary_by_hand(board, span);
  expect_equal("lead[A]", expected.lead[A], actual.lead[A]);
  expect_equal("lead[B]", expected.lead[B], actual.lead[B]);
  expect_equal("most[A]", expected.most[A], actual.most[A]);
  expect_equal("most[B]", expected.most[B], actual.most[B]);
}

static void check_joins(const Board *board) {
  size_t n = board->length;
  expect_summary(board, (Span){0, 1},
                 summarise_letter(board_letter(board, 0)));
  for (size_t cut = 0; cut <= n; cut++)
    expect_summary(board, (Span){0, n},
                   summary_join(summary_by_hand(board, (Span){0, cut}),
                                summary_by_hand(board, (Span){cut, n})));
}

START_TEST(summaries_join) { for_each_board(12, check_joins); }
END_TEST

static const Summary *all_pieces(void) {
  static Summary *pieces;
  if (!pieces) pieces = summarise_pieces();
  expect(pieces, "summarise_pieces: expected an array, got NULL");
  return pieces;
}

static void check_piece(const Board *board) {
  if (board->length == PIECE)
    expect_summary(board, (Span){0, PIECE}, all_pieces()[board->words[0]]);
}

static void check_block(const Board *board) {
  Span first = {0, BLOCK};
  expect_summary(board, first, summarise_block(all_pieces(), board->words));
  expect_summary(board, first,
                 summarise_quickly(all_pieces(), board->words));
}

START_TEST(pieces_and_blocks_are_summarised) {
  for_each_board(PIECE, check_piece);
  for_each_in_family(NULL, ABBA, BLOCK, 20, check_block);
  for_each_in_family("two-runs", ABBA, 2 * BLOCK, 1, check_block);
}
END_TEST

static void expect_walk(Walk expected, Walk actual) {
  expect_equal("height", expected.height, actual.height);
  expect_equal("reach", expected.reach, actual.reach);
  expect_equal("A's records", expected.records[A], actual.records[A]);
  expect_equal("B's records", expected.records[B], actual.records[B]);
}

// Steps up to each cut, and leaps over the rest.
static void check_leaps(const Board *board) {
  Walk whole = {0}, before = {0};
  for (size_t at = 0; at < board->length; at++)
    walk_step(&whole, board_letter(board, at));
  for (size_t cut = 0; cut < board->length; cut++) {
    Summary rest = summary_by_hand(board, (Span){cut, board->length});
    bool both_ways = before.height + rest.most[A] > before.reach &&
                     before.height - rest.most[B] < -before.reach;
    Walk walk = before;
    expect_bool("leapt", !both_ways, walk_leap(&walk, rest));
    expect_walk(both_ways ? before : whole, walk);
    walk_step(&before, board_letter(board, cut));
  }
}

START_TEST(leap_is_the_same_as_steps) { for_each_board(14, check_leaps); }
END_TEST

static void check_value(const Board *board) {
  static Tables tables[] = {{.summarise = summarise_block},
                            {.summarise = summarise_quickly}};
  Value expected = records_value(board), value;
  for (size_t i = 0; i < 4; i++) { // the second time, it may be remembered
    expect_memory(fast_value(&tables[i / 2], board, &value));
    expect_value("value", expected, value);
  }
  if (board->length <= ABBA_EXHAUSTIVE)
    expect_bool("Abel wins", oracle_wins(board, ABEL),
                value_wins(value, ABEL));
}

START_TEST(fast_value_is_chapter_10s) {
  for_each_board(ABBA_EXHAUSTIVE, check_value);
  for_each_edge(ABBA, check_value);
}
END_TEST

START_TEST(freed_tables_can_be_used_again) {
  Tables tables = {.summarise = summarise_block};
  const char *boards[] = {"ABAAB", "ABAABBBAABABBBAAAB", "ABAAB"};
  for (size_t i = 0; i < 3; i++) {
    Board *board = board_of(boards[i]);
    Value value;
    expect_memory(fast_value(&tables, board, &value));
    expect_value("value", records_value(board), value);
    tables_free(&tables);
    expect(!tables.pieces && !tables.values && tables.summarise,
           "tables_free: expected the arrays gone and the summariser kept");
  }
}
END_TEST

// ---- Text in and out

static void check_packers(const char *text, size_t letters) {
  uint64_t plain[8] = {0};
  expect_equal("letters packed", letters, pack_bytes(text, plain));
  Packer *packers[] = {pack_portably, pack_quickly};
  for (size_t i = 0; i < 2; i++) {
    uint64_t words[8];
    memset(words, 0xFF, sizeof words);
    expect_equal("letters packed", letters, packers[i](text, words));
    expect(memcmp(plain, words, 8 * words_for(letters)) == 0,
           "the words differ");
  }
}

START_TEST(packers_stop_at_every_other_byte) {
  Random random = {12};
  for (size_t letters = 0; letters <= 200; letters++)
    for (int stop = 0; stop < 256; stop++) {
      if (stop != 0 && strchr("ABab", stop)) continue;
      note_case(letters, "%zu letters, then byte %d", letters, stop);
      char *text = malloc(letters + 64); // no slack, for the sanitizer
      expect_memory(text != NULL);
      for (size_t at = 0; at < letters + 64; at++)
        text[at] = "ABab"[random_below(&random, 4)];
      text[letters] = (char)stop;
      check_packers(text, letters);
      free(text);
    }
}
END_TEST

static void expect_line(FILE *file, const char *expected) {
  char line[64] = "";
  expect(fgets(line, sizeof line, file) && strcmp(line, expected) == 0,
         "expected the line %s, got %s", expected, line);
}

static void expect_move(void *file, Move move) {
  char line[64];
  snprintf(line, sizeof line, "%zu %zu\n", move.at + 1, move.count);
  expect_line(file, line);
}

static void check_printing(const Board *board) {
  Split split = fast_split(board);
  if (!split.winnable) return;
  Plan plan = make_plan(board, split);
  FILE *file = tmpfile();
  expect(file && dup2(fileno(file), STDOUT_FILENO) >= 0, "no scratch file");
  print_plan(&plan);
  output_flush();
  rewind(file);
  char count[64];
  snprintf(count, sizeof count, "%zu\n", count_moves(&plan));
  expect_line(file, count);
  play_moves(&plan, expect_move, file);
  expect(fgetc(file) == EOF, "expected no more lines");
  fclose(file);
}

START_TEST(printed_moves_are_chapter_4s) {
  for (size_t length = 2; length < 300000; length = 3 * length + 1)
    for_each_in_family(NULL, TWOS, length, 2, check_printing);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, ring_by_words_agrees_with_chapter_5);
  add_test(suite, streak_inside_a_word_is_seen);
  add_test(suite, fast_split_is_chapter_3s);
  add_test(suite, summaries_join);
  add_test(suite, pieces_and_blocks_are_summarised);
  add_test(suite, leap_is_the_same_as_steps);
  add_test(suite, fast_value_is_chapter_10s);
  add_test(suite, freed_tables_can_be_used_again);
  add_test(suite, packers_stop_at_every_other_byte);
  add_test(suite, printed_moves_are_chapter_4s);
}
