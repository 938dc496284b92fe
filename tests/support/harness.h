// What every suite shares. A suite defines add_tests; main is here.
//
// Note a board before handing it to the code under test. Then a wrong
// answer, a crash and an endless loop all name that board. Try the
// shortest boards first, so that it is the smallest one that fails.
#ifndef SUPPORT_HARNESS_H
#define SUPPORT_HARNESS_H

#include "base/families.h"
#include "base/small.h"

#include <check.h>

// Each suite's list: tcase_add_test(tests, name), easiest first.
void add_tests(TCase *tests);

// Says what is being tried. `size` ranks the failures: the smallest is
// shown last. Ten seconds of processor time with no new note count as an
// endless loop.
void note_case(size_t size, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void note_board(const Board *board);

// Spells `text` as a board, and notes it. The board is the harness's,
// and lasts until the next call.
Board *board_of(const char *text);

// Spells `text`, of A and B or of 0 and 1, as a Small, and notes it.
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
