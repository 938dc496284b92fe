// The grammar of input, and its faults.
#include "fuzz/reader_property.h"
#include "io/spell.h"
#include "support/harness.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { LIMIT = 12 };

// The boards with a space after each; then any fault, as line:column cause.
static const char *transcript(Game game, Text text, size_t step) {
  static Reader reader;
  static char said[512];
  Trickle trickle = {text, step};
  reader_init(&reader, (Source){read_trickle, &trickle},
              (Grammar){game, false, LIMIT, pack_quickly});
  Board store = {0};
  char *end = said;
  for (const Board *board; (board = reader_borrow(&reader, &store));
       *end++ = ' ')
    end = spell_span(end, board, (Span){0, board->length});
  board_free(&store);
  *end = '\0';
  Place place = reader.scanner.fault_place;
  if (scanner_failed(&reader.scanner))
    snprintf(end, 256, "%" PRIu64 ":%" PRIu64 " %s", place.line,
             place.column, reader.scanner.fault);
  return said;
}

static void expect_reading(Game game, Text text, const char *expected) {
  note_case(text.size, "%s", text.bytes);
  for (size_t step = 1; step <= 1000; step *= 10) {
    const char *got = transcript(game, text, step);
    expect(strcmp(expected, got) == 0, "expected \"%s\", got \"%s\"",
           expected, got);
  }
}

#define READS(game, text, expected)                                        \
  expect_reading(game, (Text){text, sizeof(text) - 1}, expected)

START_TEST(ordinary_variations_change_nothing) {
  READS(TWOS, "3\nABB\n", "ABB ");
  READS(TWOS, "3\r\nABB\r\n", "ABB ");
  READS(TWOS, "3\rabB\r", "ABB ");
  READS(TWOS,
        "\xEF\xBB\xBF"
        "3\nABB",
        "ABB ");
  READS(TWOS, "\n\n \t+003 \t\n\n\tABB \n\n", "ABB ");
  READS(TWOS, "3 ABB", "ABB ");
  READS(TWOS, "3\tABB\t", "ABB ");
  READS(ABBA, "2\n2\nAB\n1\nB\n", "AB B ");
  READS(ABBA, "2 2 AB 1 B", "AB B ");
  READS(ABBA, "\xEF\xBB\xBF ab \r\n\r\nBa\rB", "AB BA B ");
  READS(TWOS, "AAAAAAAAAAAB", "AAAAAAAAAAAB ");
  READS(TWOS, "12 AAAAAAAAAAAB", "AAAAAAAAAAAB ");
}
END_TEST

START_TEST(strange_bytes_are_named) {
  READS(TWOS, "AA\nABC\nBB", "AA 2:3 expected A or B, found 'C'");
  READS(TWOS, "AA\r\n\r\n\rx",
        "AA 4:1 expected a board of A and B, found 'x'");
  READS(TWOS, "A\r\nA\rA\n x",
        "A A A 4:2 expected a board of A and B, found 'x'");
  READS(TWOS,
        "\xEF\xBB\xBF"
        "A,",
        "1:2 expected A or B, found ','");
  READS(TWOS,
        "\xFF\xFE"
        "A\0",
        "1:1 this is UTF-16 text; save it as UTF-8");
  READS(TWOS, "\xFE\xFF\0A", "1:1 this is UTF-16 text; save it as UTF-8");
  READS(TWOS, "A\0B\0",
        "1:2 expected A or B, found a zero byte (is this UTF-16, or not "
        "text?)");
  READS(TWOS, "AB BA",
        "1:3 a space inside a board; put one board on a line");
  READS(TWOS, "4 AB BA", "1:5 a space inside a board; delete it");
  READS(TWOS, "AB 2", "1:4 expected the end of the line, found '2'");
  READS(TWOS, "AB\n2", "AB 2:1 expected a board of A and B, found '2'");
}
END_TEST

#define NAMES(stranger, words)                                             \
  READS(TWOS, "AB" stranger, "1:3 expected A or B, found " words)

#define NOT_UTF8                                                           \
  ", which isn't UTF-8; retype it, or save the file as plain text"

START_TEST(strangers_are_named_with_advice) {
  NAMES("\u0412",
        "a Cyrillic letter (U+0412); retype it on a Latin keyboard");
  NAMES("\u0391", "a Greek letter (U+0391); retype it on a Latin keyboard");
  NAMES("\uFF21",
        "a full-width letter (U+FF21); retype it in half-width mode");
  NAMES("\uFF19",
        "a full-width digit (U+FF19); retype it in half-width mode");
  NAMES("\uFF0C", "a full-width sign (U+FF0C); delete it");
  NAMES("\u201D", "a curly quote (U+201D); delete it");
  NAMES("\u00A0",
        "a no-break space (U+00A0); replace it with a plain space");
  NAMES("\uFEFF",
        "a byte-order mark (U+FEFF); it doesn't show, so retype the line");
  NAMES(
      "\x7F",
      "a control character (U+007F); it doesn't show, so retype the line");
  NAMES("\U0001D400",
        "a styled letter or digit (U+1D400); retype it plainly");
  NAMES("\u4E2D",
        "a character outside ASCII (U+4E2D); delete or retype it");
  NAMES("\x94", "byte 0x94" NOT_UTF8);     // a curly quote in Windows-1252
  NAMES("\xC2\xC0", "byte 0xC2" NOT_UTF8); // Cyrillic in Windows-1251
  NAMES("\xE2\x80", "byte 0xE2" NOT_UTF8); // cut short
  NAMES("\xC1\x81", "byte 0xC1" NOT_UTF8); // an A, spelt too long
  NAMES("\xF7\xBF\xBF\xBF", "byte 0xF7" NOT_UTF8); // beyond Unicode
}
END_TEST

START_TEST(a_declared_length_lets_a_board_wrap) {
  READS(TWOS, "9\nABAAB\nBBAA\n", "ABAABBBAA ");
  READS(TWOS, "9\r\nABA \r\n\r\n\tabb\rBAA", "ABAABBBAA ");
  READS(ABBA, "2\n3\nA\nB\nB\n4 BA\nAB\n", "ABB BAAB ");
  READS(ABBA, "AB\nBA\n", "AB BA ");
  READS(TWOS, "5\nAB\nBA\n",
        "2:1 the length is 5, but the board has only 4");
  READS(ABBA, "2\n3\nAB\n1\nA\n",
        "3:1 the length is 3, but the board has only 2");
  READS(ABBA, "2 3 AB 1 A",
        "1:5 the length is 3, but the board has only 2");
  READS(TWOS, "3\nAB\nBA\n",
        "2:1 the length is 3, but lines 2 to 3 hold more letters");
  READS(TWOS, "5\nAB\nBAx", "3:3 expected A or B, found 'x'");
  READS(TWOS, "5\nAB\n x", "3:2 expected A or B, found 'x'");
  READS(TWOS, "5\nAB\nB AA", "3:2 a space inside a board; delete it");
}
END_TEST

// Over a buffer's edge, with every number of letters short of a word.
START_TEST(long_boards_wrap_at_any_width) {
  enum { LENGTH = SCANNER_BUFFER + 500 };
  static char text[3 * LENGTH + 20];
  Random random = {2};
  for (size_t width = 1; width <= 130; width++) {
    note_case(width, "lines of %zu letters", width);
    char *end = text + snprintf(text, sizeof text, "%d", LENGTH);
    for (size_t at = 0; at < LENGTH; at++) {
      if (at % width == 0) end = stpcpy(end, width % 3 ? "\n" : "\r\n");
      *end++ = "AB"[random_below(&random, 2)];
    }
    Reading reading = read_all(
        (Text){text, (size_t)(end - text)}, width % 2 ? SIZE_MAX : 37,
        (Grammar){TWOS, false, LENGTH, pack_quickly});
    expect(reading.faithful && !reading.failed, "the board was misread");
  }
}
END_TEST

// From the second board on, the reader first tries its quick way.
START_TEST(later_boards_meet_the_same_rules) {
  READS(ABBA, "3\r\n1\r\nA\r\n2\r\nab\r\n1\r\nx\r\n",
        "A AB 7:1 expected a board of A and B, found 'x'");
  READS(ABBA, "2\n1\nA\n3\nAB\nB\n", "A ABB ");
  READS(ABBA, "2\n1\nA\n1\nAB\n",
        "A 5:1 the length is 1, but the board is longer");
  READS(ABBA, "2\n1\nA\n2\nAB.\n", "A 5:3 expected A or B, found '.'");
  READS(ABBA, "2\n1\nA\n\nA\n",
        "A 5:1 expected the board's length, found 'A'");
  READS(ABBA, "1\n1\nA\n1\nB\n",
        "A 4:1 the number of cases is 1, but more follow");
  READS(ABBA, "2\n1\nA\n0000000000000000001\nB\n",
        "A 4:1 the board's length has too many digits");
  READS(ABBA, "2\n1\nA\n18446744073709551617\nB\n",
        "A 4:1 the board's length has too many digits");
  READS(TWOS, "A\nB\n\nAB\nAAAAAAAAAAAAB\n",
        "A B AB 5:1 this board is over the limit of 12 letters");
}
END_TEST

START_TEST(numbers_must_agree_with_what_follows) {
  READS(TWOS, "3\nAB\n", "2:1 the length is 3, but the board has only 2");
  READS(TWOS, "3\nABBA\n", "2:1 the length is 3, but the board is longer");
  READS(TWOS, "3\n",
        "2:1 expected a board of A and B, found the end of the input");
  READS(TWOS, "2\nAA\nBB",
        "AA 3:1 expected nothing after the judge's one board, found 'B'");
  READS(ABBA, "2\n1\nA\n",
        "A 4:1 the number of cases is 2, but the input ends after 1");
  READS(ABBA, "1\n1\nA\n1\nB",
        "A 4:1 the number of cases is 1, but more follow");
  READS(ABBA, "1\n1\nA\nB",
        "A 4:1 expected nothing after the last case, found 'B'");
  READS(ABBA, "2\nAB", "2:1 expected the board's length, found 'A'");
  READS(ABBA, "0\n", "1:1 the number of cases must be 1 or more, not 0");
  READS(TWOS, " -2 AA", "1:2 the board's length must be 1 or more, not -2");
  READS(TWOS, "-\n",
        "1:2 expected the board's length, found the end of the line");
  READS(TWOS, "- 2", "1:2 expected the board's length, found ' '");
  READS(TWOS, "2~", "1:2 expected a digit or a space, found '~'");
  READS(TWOS, "2AA", "1:2 expected a digit or a space, found 'A'");
  READS(TWOS, "2.0 AA", "1:2 expected a digit or a space, found '.'");
  READS(TWOS, "18446744073709551618 AA",
        "1:1 the board's length has too many digits");
  READS(TWOS, "9999999999999999999 AA",
        "1:1 the board's length has too many digits");
}
END_TEST

START_TEST(no_board_and_too_much_board_are_faults) {
  READS(TWOS, "", "1:1 expected a board, found the end of the input");
  READS(ABBA, " \n", "2:1 expected a board, found the end of the input");
  READS(TWOS, "A\nAAAAAAAAAAAAB",
        "A 2:1 this board is over the limit of 12 letters");
  READS(TWOS, "13 A", "1:1 this board is over the limit of 12 letters");
  READS(TWOS, "999999999999999999 A",
        "1:1 this board is over the limit of 12 letters");
}
END_TEST

// Two long boards, with the buffer's edge at every place near the first
// one's end, and near each word's.
START_TEST(boards_cross_the_buffer_edge_whole) {
  enum { SIZE = 2 * SCANNER_BUFFER + 200 };
  static char text[SIZE];
  Random random = {1};
  for (size_t at = 0; at < SIZE; at++)
    text[at] = "ABab"[random_below(&random, 4)];
  for (size_t end = SCANNER_BUFFER - 130; end <= SCANNER_BUFFER + 66;
       end++) {
    note_case(end, "CRLF after %zu letters", end);
    text[end] = '\r';
    text[end + 1] = '\n';
    Grammar grammar = {TWOS, false, SIZE,
                       end % 2 ? pack_quickly : pack_portably};
    Reading reading = read_all((Text){text, SIZE}, SIZE_MAX, grammar);
    expect(reading.faithful && !reading.failed, "the boards were misread");
    expect_equal("boards", 2, reading.boards);
    text[end] = 'B';
  }
}
END_TEST

START_TEST(any_bytes_are_read_faithfully_or_refused) {
  static const char *const scraps[] = {"A",
                                       "B",
                                       "ab",
                                       "BA",
                                       "1",
                                       "2",
                                       "1\n",
                                       "2\n",
                                       "\n",
                                       "\n",
                                       "\r\n",
                                       "\r",
                                       " ",
                                       "\t",
                                       "0",
                                       "-",
                                       "+",
                                       "x",
                                       "\xEF\xBB\xBF",
                                       "\xFF",
                                       "ABBABAABABBBABABAABBBABABBAAABAB"};
  Random random = {7};
  for (size_t round = 0; round < 40000; round++) {
    char text[512] = "";
    size_t size = 0, kinds = 4 + round % 18;
    for (uint64_t parts = random_below(&random, 12); parts > 0; parts--) {
      size_t which =
          random_below(&random, 5) ? random_below(&random, kinds) : 20;
      size += (size_t)snprintf(text + size, sizeof text - size, "%s",
                               scraps[which]);
    }
    note_case(size, "%s", text);
    const char *broken = reader_property(text, size);
    expect(!broken, "%s", broken);
  }
}
END_TEST

// The second of two cases has `letters` letters, and says `declared`.
static void check_usual(size_t declared, size_t letters, const char *end) {
  static Reader reader;
  static char bytes[1200];
  note_case(letters, "%zu letters, declared as %zu", letters, declared);
  size_t size =
      (size_t)snprintf(bytes, 64, "2 1 B%s%zu%s", end, declared, end);
  memset(bytes + size, 'B', letters);
  size += letters;
  Text text = {bytes, size + (size_t)snprintf(bytes + size, 3, "%s", end)};
  reader_init(&reader, text_source(&text),
              (Grammar){ABBA, false, VERDICT_LIMIT, pack_quickly});
  Board store = {0};
  expect_bool("first case", true, reader_board(&reader, &store));
  const Board *usual = reader_usual(&reader);
  expect_equal("letters read quickly", declared == letters ? letters : 0,
               usual ? usual->length : 0);
  expect_bool("another board", false, reader_board(&reader, &store));
  expect_bool("fault", declared != letters,
              scanner_failed(&reader.scanner));
  board_free(&store);
}

START_TEST(the_quick_way_takes_only_true_lengths) {
  for (size_t letters = 1; letters <= 1100; letters++) {
    size_t declared[] = {letters,      letters - 1,  letters + 1,
                         10 * letters, letters / 10, letters + 10};
    for (size_t i = 0; i < 6; i++) {
      check_usual(declared[i], letters, "\n");
      check_usual(declared[i], letters, "\r\n");
    }
  }
}
END_TEST

START_TEST(no_letters_are_sent_after_a_fault) {
  static Reader reader;
  Text text = {"- 2 AB", 6};
  reader_init(&reader, text_source(&text),
              (Grammar){ABBA, false, LIMIT, pack_bytes});
  Board board = {0};
  expect_bool("reader_board", false, reader_board(&reader, &board));
  expect_equal("letters sent", 0, board.length);
}
END_TEST

START_TEST(only_the_judges_format_is_refused_when_bare) {
  Grammar bare = {TWOS, true, LIMIT, pack_bytes};
  expect_bool("failed", true, read_all((Text){"2 AA", 4}, 4, bare).failed);
  expect_bool("failed", false, read_all((Text){"AA", 2}, 4, bare).failed);
}
END_TEST

// A Packer may read that far past the last byte.
START_TEST(a_full_buffer_keeps_its_margin) {
  static char bytes[SCANNER_BUFFER];
  static Scanner scanner;
  scanner_init(&scanner, text_source(&(Text){bytes, sizeof bytes}));
  expect_equal("bytes read", SCANNER_BUFFER, scanner.end - scanner.next);
  expect_equal("spare bytes", SCANNER_MARGIN,
               scanner.buffer + sizeof scanner.buffer - scanner.end);
}
END_TEST

START_TEST(blanks_are_allowed_up_to_their_limit) {
  static char text[BLANK_LIMIT + 2];
  memset(text, ' ', BLANK_LIMIT + 1);
  text[BLANK_LIMIT + 1] = 'A';
  const char *got =
      transcript(TWOS, (Text){text + 1, sizeof text - 1}, 999);
  expect(strcmp(got, "A ") == 0, "expected the board A, got %s", got);
  got = transcript(TWOS, (Text){text, sizeof text}, 999);
  expect(strstr(got, "blanks in a row"), "expected a fault, got %s", got);
}
END_TEST

static ptrdiff_t read_nothing(void *calls, char *into, size_t size) {
  (void)into;
  (void)size;
  ++*(int *)calls;
  return 0;
}

// At a terminal, a second read would wait for a second Ctrl-D.
START_TEST(an_empty_text_needs_no_bytes) {
  static Scanner scanner;
  scanner_init(&scanner, text_source(&(Text){NULL, 0}));
  expect_equal("first byte", END_OF_INPUT, scanner_peek(&scanner));
}

START_TEST(a_drained_source_is_not_asked_again) {
  static Scanner scanner;
  int calls = 0;
  scanner_init(&scanner, (Source){read_nothing, &calls});
  expect_equal("next byte", END_OF_INPUT, scanner_peek(&scanner));
  expect_equal("reads", 1, calls);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, ordinary_variations_change_nothing);
  add_test(suite, strange_bytes_are_named);
  add_test(suite, strangers_are_named_with_advice);
  add_test(suite, a_declared_length_lets_a_board_wrap);
  add_test(suite, long_boards_wrap_at_any_width);
  add_test(suite, later_boards_meet_the_same_rules);
  add_test(suite, numbers_must_agree_with_what_follows);
  add_test(suite, no_board_and_too_much_board_are_faults);
  add_test(suite, boards_cross_the_buffer_edge_whole);
  add_test(suite, any_bytes_are_read_faithfully_or_refused);
  add_test(suite, the_quick_way_takes_only_true_lengths);
  add_test(suite, no_letters_are_sent_after_a_fault);
  add_test(suite, only_the_judges_format_is_refused_when_bare);
  add_test(suite, a_full_buffer_keeps_its_margin);
  add_test(suite, blanks_are_allowed_up_to_their_limit);
  add_test(suite, an_empty_text_needs_no_bytes);
  add_test(suite, a_drained_source_is_not_asked_again);
}
