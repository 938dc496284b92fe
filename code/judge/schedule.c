#include "judge/schedule.h"

#include "families/families.h"
#include "io/program.h"

// The most letters in one input file.
enum { TWOS_FILE_LIMIT = 1000000, ABBA_FILE_LIMIT = 200000 };

enum { TWOS_ALL_TO = 10, ABBA_ALL_TO = 13, SHUFFLED_FILES = 20 };

typedef struct {
  Trial *trial;
  Random random;
  TrialSink *sink;
  void *context;
} Schedule;

static bool send(Schedule *schedule) {
  if (!schedule->sink(schedule->context, schedule->trial)) return false;
  trial_clear(schedule->trial);
  return true;
}

// A file of AB vs. BA holds all the boards of a length.
static bool send_all_small(Schedule *schedule) {
  bool twos = schedule->trial->game == TWOS;
  for (size_t length = 1; length <= (twos ? TWOS_ALL_TO : ABBA_ALL_TO);
       length++)
    for (uint64_t rank = 0; rank < boards_of_length(length); rank++) {
      Small small = small_by_rank(length, rank);
      Board board = small_as_board(&small);
      trial_add(schedule->trial, &board);
      bool full = twos || rank + 1 == boards_of_length(length);
      if (full && !send(schedule)) return false;
    }
  return true;
}

static void add_member(Schedule *schedule, const Family *family,
                       size_t length) {
  Board board = {0};
  need_memory(family_board(family, schedule->trial->game, length,
                           random_bits(&schedule->random), &board));
  trial_add(schedule->trial, &board);
  board_free(&board);
}

// Short cases follow long ones here, so they meet whatever was left over.
static bool send_shuffled(Schedule *schedule) {
  for (size_t file = 1; file <= SHUFFLED_FILES; file++) {
    for (size_t round = 0; round < file; round++)
      for (const Family *family = FAMILIES; family->name; family++)
        add_member(
            schedule, family,
            1 + (size_t)random_below(&schedule->random, 2 * file * file));
    if (!send(schedule)) return false;
  }
  return true;
}

// Threshold boards catch the most, so they come several times.
static bool send_families(Schedule *schedule, size_t length) {
  for (const Family *family = FAMILIES; family->name; family++) {
    bool threshold = family->paint[TWOS] != family->paint[ABBA];
    for (size_t left = threshold ? 4 : 1; left > 0; left--) {
      add_member(schedule, family, length);
      if (!send(schedule)) return false;
    }
  }
  return true;
}

static bool send_long(Schedule *schedule) {
  static const size_t lengths[] = {11, 12, 13,  14,  15,   16,   21,   33,
                                   64, 65, 100, 300, 1001, 6000, 70001};
  for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++)
    if (!send_families(schedule, lengths[i])) return false;
  size_t limit =
      schedule->trial->game == TWOS ? TWOS_FILE_LIMIT : ABBA_FILE_LIMIT;
  return send_families(schedule, limit - 1) &&
         send_families(schedule, limit);
}

// It shows up a program that clears a large array for every case.
static bool send_crowded(Schedule *schedule) {
  for (size_t i = 0; i < ABBA_FILE_LIMIT / 2; i++)
    add_member(schedule, family_named("random"), 2);
  return send(schedule);
}

bool for_each_trial(Trial *trial, uint64_t seed, TrialSink *sink,
                    void *context) {
  Schedule schedule = {trial, {seed}, sink, context};
  if (trial->game == TWOS)
    return send_all_small(&schedule) && send_long(&schedule);
  return send_all_small(&schedule) && send_shuffled(&schedule) &&
         send_long(&schedule) && send_crowded(&schedule);
}
