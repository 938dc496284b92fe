#include "09-final-verdict/verdict.h"
#include "12-speed/vector/block.h"
#include "12-speed/vector/pack.h"
#include "io/reader.h"
#include "support/abba_oracle.h"

#include <stdlib.h>
#include <string.h>

// Every family, at every length near a piece, a word or a block, and at
// a few long ones.
static void for_each_edge(Game game, BoardCheck *check) {
  for (size_t length = 1; length <= 272; length++)
    for_each_in_family(NULL, game, length, 2, check);
  for (size_t edge = 320; edge <= 3 * BLOCK; edge += 64)
    for (size_t length = edge - 1; length <= edge + 1; length++)
      for_each_in_family(NULL, game, length, 3, check);
  for_each_in_family(NULL, game, 10007, 4, check);
  for_each_in_family(NULL, game, 100000, 1, check);
}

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

static const char *summary_text(Summary summary) {
  return format_text("{.lead = {%d, %d}, .most = {%d, %d}}",
                     summary.lead[A], summary.lead[B], summary.most[A],
                     summary.most[B]);
}

static const char *walk_text(Walk walk) {
  return format_text("{.height = %d, .reach = %d, .records = {%d, %d}}",
                     (int)walk.height, (int)walk.reach,
                     (int)walk.records[A], (int)walk.records[B]);
}

// For a Summary or a Walk, neither of which has padding.
#define expect_same(text, call, expected, actual)                          \
  expect(memcmp(&(expected), &(actual), sizeof(expected)) == 0,            \
         "%s: expected %s, got %s", call, text(expected), text(actual))

static void check_letter(const Board *board) {
  Letter letter = board_letter(board, 0);
  note_call_with("summarise_letter(%c)", letter_name(letter));
  Summary expected = summary_by_hand(board, (Span){0, 1});
  Summary actual = summarise_letter(letter);
  expect_same(summary_text, "result", expected, actual);
}

START_TEST(letters_are_summarised) { for_each_board(1, check_letter); }
END_TEST

static void check_joins(const Board *board) {
  Summary whole = summary_by_hand(board, (Span){0, board->length});
  for (size_t cut = 0; cut <= board->length; cut++) {
    Summary first = summary_by_hand(board, (Span){0, cut});
    Summary second = summary_by_hand(board, (Span){cut, board->length});
    note_call_with("summary_join(%s, %s)", summary_text(first),
                   summary_text(second));
    Summary joined = summary_join(first, second);
    expect_same(summary_text, "result", whole, joined);
  }
}

START_TEST(summaries_join) { for_each_board(10, check_joins); }
END_TEST

static const Summary *all_pieces(void) {
  static Summary *pieces;
  note_call("summarise_pieces()");
  if (!pieces) pieces = summarise_pieces();
  expect(pieces, "result: expected an array, got NULL");
  return pieces;
}

static void check_piece(const Board *board) {
  if (board->length < PIECE) return;
  size_t bits = piece_at(board->words, 0);
  Summary expected = summary_by_hand(board, (Span){0, PIECE});
  expect_same(summary_text, format_text("result[0x%04zX]", bits), expected,
              all_pieces()[bits]);
}

START_TEST(pieces_are_summarised) { for_each_board(PIECE, check_piece); }
END_TEST

static void check_block(const Board *board) {
  Summary expected = summary_by_hand(board, (Span){0, BLOCK});
  const Summary *pieces = all_pieces();
  note_call("summarise_block(pieces, board->words)");
  Summary actual = summarise_block(pieces, board->words);
  expect_same(summary_text, "result", expected, actual);
}

static void check_block_quickly(const Board *board) {
  Summary expected = summary_by_hand(board, (Span){0, BLOCK});
  Summary actual = summarise_quickly(all_pieces(), board->words);
  expect_same(summary_text, "summarise_quickly(pieces, board->words)",
              expected, actual);
}

static void for_each_block(BoardCheck *check) {
  for_each_in_family(NULL, ABBA, BLOCK, 20, check);
  for_each_in_family("two-runs", ABBA, 2 * BLOCK, 1, check);
}

START_TEST(blocks_are_summarised) { for_each_block(check_block); }
END_TEST

START_TEST(blocks_are_summarised_in_lanes) {
  for_each_block(check_block_quickly);
}
END_TEST

// Steps up to each cut, and leaps over the rest.
static void check_leaps(const Board *board) {
  Walk whole = {0}, before = {0};
  for (size_t at = 0; at < board->length; at++)
    walk_step(&whole, board_letter(board, at));
  for (size_t cut = 0; cut < board->length; cut++) {
    Summary rest = summary_by_hand(board, (Span){cut, board->length});
    bool both_ways = before.height + rest.most[A] > before.reach &&
                     before.height - rest.most[B] < -before.reach;
    Walk walk = before, expected = both_ways ? before : whole;
    note_call_with("walk_leap(&%s, %s)", walk_text(before),
                   summary_text(rest));
    expect_bool("result", !both_ways, walk_leap(&walk, rest));
    expect_same(walk_text, "the walk afterwards", expected, walk);
    walk_step(&before, board_letter(board, cut));
  }
}

START_TEST(leap_is_the_same_as_steps) { for_each_board(11, check_leaps); }
END_TEST

// ---- The value

// The second time, it may be remembered.
static void check_value_with(Tables *tables, const Board *board) {
  Value expected = records_value(board), value;
  for (int time = 0; time < 2; time++) {
    note_call("fast_value(&tables, board, &value)");
    expect_bool("result", true, fast_value(tables, board, &value));
    expect_value("value", expected, value);
  }
}

static void check_value(const Board *board) {
  static Tables tables = {.summarise = summarise_block};
  check_value_with(&tables, board);
}

START_TEST(fast_value_is_chapter_10s) {
  for_each_board(PIECE, check_value);
  for_each_edge(ABBA, check_value);
}
END_TEST

static void check_quickest_value(const Board *board) {
  static Tables tables = {.summarise = summarise_quickly};
  check_value_with(&tables, board);
  if (board->length <= ABBA_EXHAUSTIVE)
    expect_bool("Abel wins", oracle_wins(board, ABEL),
                value_wins(records_value(board), ABEL));
}

START_TEST(fast_value_is_the_same_with_lanes) {
  for_each_board(ABBA_EXHAUSTIVE, check_quickest_value);
  for_each_edge(ABBA, check_quickest_value);
}
END_TEST

START_TEST(freed_tables_can_be_used_again) {
  Tables tables = {.summarise = summarise_block};
  const char *boards[] = {"ABAAB", "ABAABBBAABABBBAAAB", "ABAAB"};
  for (size_t i = 0; i < 3; i++) {
    check_value_with(&tables, board_of(boards[i]));
    note_call("tables_free(&tables)");
    tables_free(&tables);
    expect(!tables.pieces && !tables.values && !tables.primers &&
               tables.summarise,
           "tables: expected the arrays NULL and the summariser kept");
  }
}
END_TEST

// The chapter says that a first piece fails about three times in five, and
// never once the walk is primed with its first 12 letters.
START_TEST(priming_saves_the_first_leap) {
  size_t failed = 0;
  for (uint64_t bits = 0; bits < PIECES; bits++) {
    Walk fresh = {0}, primed = {0};
    for (size_t at = 0; at < 12; at++) walk_step(&primed, bits >> at & 1);
    primed.height = 0;
    failed += !walk_leap(&fresh, all_pieces()[bits]);
    expect(walk_leap(&primed, all_pieces()[bits]), "a primed leap failed");
  }
  expect_equal("first leaps that fail, in 100", 60, 100 * failed / PIECES);
}
END_TEST

// ---- The ring

// Feeds the board in chunks of `size` letters, as the reader would.
static Ring ring_by_chunks(const Board *board, size_t size) {
  Ring ring = {0};
  note_call("ring_add_chunk(&ring, chunk)");
  for (size_t at = 0; at < board->length; at += size) {
    size_t rest = board->length - at;
    ring_add_chunk(&ring, &(Board){board->words + at / 64,
                                   rest < size ? rest : size, 0});
  }
  return ring;
}

static const char *after_chunks(const char *what, size_t size) {
  return format_text("%s, after chunks of up to %zu letters", what, size);
}

static void check_ring(const Board *board) {
  Ring plain = ring_of(board);
  Shape shape = ring_shape(&plain);
  for (size_t size = 64; size <= 1 << 20; size *= 128) {
    Ring ring = ring_by_chunks(board, size);
    expect_equal(after_chunks("ring.length", size), plain.length,
                 ring.length);
    expect_equal(after_chunks("ring.changes", size), plain.changes,
                 ring.changes);
    expect_equal(after_chunks("ring_shape(&ring).runs", size), shape.runs,
                 ring_shape(&ring).runs);
    expect_bool(after_chunks("ring_winnable(&ring)", size),
                ring_winnable(&plain), ring_winnable(&ring));
    if (!ring_winnable(&plain))
      expect_equal(after_chunks("ring_shape(&ring).gap", size), shape.gap,
                   ring_shape(&ring).gap);
  }
}

START_TEST(ring_by_words_agrees_with_chapter_5) {
  Ring ring = {0};
  Board *empty = board_of("");
  note_call("ring_add_chunk(&ring, chunk)");
  ring_add_chunk(&ring, empty);
  expect_equal("ring.length", 0, ring.length);
  for_each_board(10, check_ring);
  for_each_edge(TWOS, check_ring);
}
END_TEST

// One streak, as long as all the other changes together, or a little
// shorter, starting at each place in a word. Up to 62, it fits inside one.
START_TEST(streak_inside_a_word_is_seen) {
  Board board = {0};
  for (size_t streak = 2; streak <= 70; streak++)
    for (size_t others = streak - 2; others <= streak; others++)
      for (size_t start = 150; start < 214; start++) {
        expect_memory(board_reset(&board, 0));
        Letter letter = A;
        for (size_t at = 0; at < 290; at++) {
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

// ---- Packing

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

void add_tests(Suite *suite) {
  add_test_of(suite, summarise_letter, letters_are_summarised);
  add_test_of(suite, summary_join, summaries_join);
  add_test_of(suite, summarise_pieces, pieces_are_summarised);
  add_test_of(suite, summarise_block, blocks_are_summarised);
  add_test_of(suite, walk_leap, leap_is_the_same_as_steps);
  add_test_of(suite, fast_value, fast_value_is_chapter_10s);
  add_test_of(suite, tables_free, freed_tables_can_be_used_again);
  add_test_of(suite, ring_add_chunk, ring_by_words_agrees_with_chapter_5);
  add_test_of(suite, ring_add_chunk, streak_inside_a_word_is_seen);
  add_test(suite, blocks_are_summarised_in_lanes);
  add_test(suite, fast_value_is_the_same_with_lanes);
  add_test(suite, priming_saves_the_first_leap);
  add_test(suite, packers_stop_at_every_other_byte);
}
