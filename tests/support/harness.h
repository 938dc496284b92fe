// What every suite shares. A suite defines add_tests; main is here.
//
// Note a board before handing it to the code under test. Then a wrong
// answer, a crash and an endless loop all name that board. Try the
// shortest boards first, so that it is the smallest one that fails.
#ifndef SUPPORT_HARNESS_H
#define SUPPORT_HARNESS_H

#include "base/small.h"
#include "families/families.h"

#include <check.h>

// Each suite's list of tests, easiest first. A test that is left out of
// it is a compile error.
void add_tests(Suite *suite);

// Adds a test of one function of the chapter's module. A learner who fails
// it is sent to that function, unless `note_call` names another. Every
// public function needs at least one.
#define add_test_of(suite, function, test) add_case(suite, #function, test)

// Adds any other test. `make practice-NN` doesn't run these.
#define add_test(suite, test) add_case(suite, NULL, test)

void add_case(Suite *suite, const char *function, const TTest *test);

// Text for a failure's message, such as the call that went wrong:
//   expect_equal(format_text("next_bite(%zu)", n), 2, next_bite(n));
// The `expect` macros evaluate it only on failure. It lasts for eight
// calls.
const char *format_text(const char *format, ...)
    __attribute__((format(printf, 1, 2)));

// Each of these says what is being tried. The size ranks the failures, and
// a label, such as "row", tells the reader what kind of thing it is.
void note_board(const Board *board);
void note_small(const char *label, Small small); // "board" or "flag word"
void note_as(const char *label, size_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
#define note_case(...) note_as("case", __VA_ARGS__)

// Says which call comes next, on the case just noted, as the C that a
// learner would write: note_call("ring_of(board)"). A failure is
// then charged to that function, and a debugger can stop at that very call.
// Call what it returns "result" in `expect_equal` and the like.
void note_call(const char *call); // a string literal
void note_call_with(const char *format, ...)
    __attribute__((format(printf, 1, 2)));

// Spells `text` as a board, and notes it. The board is the harness's,
// and lasts until the next call.
Board *board_of(const char *text);

// Spells `text` as a Small, and notes it: a board, or a word of 0s and 1s.
Small small_of(const char *text);

// These cost nothing when they pass, unlike ck_assert.
#define expect(condition, ...)                                             \
  do {                                                                     \
    if (!(condition)) fail_with(__FILE__, __LINE__, __VA_ARGS__);          \
  } while (0)

#define expect_equal(what, expected, actual)                               \
  do {                                                                     \
    long long expected_ = (long long)(expected),                           \
              actual_ = (long long)(actual);                               \
    expect(expected_ == actual_, "%s: expected %lld, got %lld", what,      \
           expected_, actual_);                                            \
  } while (0)

#define expect_bool(what, expected, actual)                                \
  do {                                                                     \
    bool expected_ = (expected), actual_ = (actual);                       \
    expect(expected_ == actual_, "%s: expected %s, got %s", what,          \
           expected_ ? "true" : "false", actual_ ? "true" : "false");      \
  } while (0)

#define expect_letter(what, expected, actual)                              \
  do {                                                                     \
    Letter expected_ = (expected), actual_ = (actual);                     \
    expect(expected_ == actual_, "%s: expected %c, got %c", what,          \
           letter_name(expected_),                                         \
           actual_ == A   ? 'A'                                            \
           : actual_ == B ? 'B'                                            \
                          : '?');                                          \
  } while (0)

#define expect_memory(call)                                                \
  expect(call, "%s: expected true, got false", #call)

_Noreturn void fail_with(const char *file, int line, const char *format,
                         ...) __attribute__((format(printf, 3, 4)));

typedef void BoardCheck(const Board *board);

// Notes and checks every board of 1 to `most` letters, shortest first.
void for_each_board(size_t most, BoardCheck *check);

// Notes and checks the family's boards of this length, for seeds from 1
// to `seeds`. A NULL name means every family.
void for_each_in_family(const char *name, Game game, size_t length,
                        uint64_t seeds, BoardCheck *check);

#endif
