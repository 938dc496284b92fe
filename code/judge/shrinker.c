#include "judge/shrinker.h"

#include "07-star-reduction/stars.h"
#include "families/families.h"
#include "io/clock.h"
#include "io/program.h"

enum {
  SHORT = 24,       // with so few letters or cases, every place is tried
  FEW_PLACES = 3,   // and with very many, only the two ends and the middle
  MOST_BOARDS = 16, // of more than this, no board's letters are touched
};

typedef enum { CASES, RUNS, LETTERS } Unit;

// A verdict often hangs on a balance, between the two ends of a board or
// the two halves of its ring. Then a stretch can go only with a partner.
typedef enum { ALONE, MIRRORED, OPPOSITE } Partner;

typedef struct {
  Trial *trial;
  Shrinker shrinker;
  Memo seen;    // the trials that have been tried
  size_t board; // the one that is being worked on
} Work;

static bool has_time(Shrinker shrinker) {
  return clock_seconds() < shrinker.deadline;
}

// ---- Trying one change

// Makes `smaller` the trial if it fails too. Else releases it.
static bool adopt(Trial *trial, Shrinker shrinker, Trial smaller) {
  bool fails =
      has_time(shrinker) && !shrinker.passes(shrinker.context, &smaller);
  trial_clear(fails ? trial : &smaller);
  if (fails) *trial = smaller;
  return fails;
}

static uint64_t fingerprint(const Trial *trial) {
  uint64_t mix = 0;
  for (size_t i = 0; i < trial->count; i++) {
    const Board *board = &trial->boards[i];
    mix = random_bits(&(Random){mix ^ board->length});
    for (size_t word = 0; word < words_for(board->length); word++)
      mix = random_bits(&(Random){mix ^ board->words[word]});
  }
  return mix >> 1 | 1;
}

// On a regular board, many changes come to the same thing.
static bool is_new(Work *work, const Trial *trial) {
  uint64_t key = fingerprint(trial);
  bool seen = false;
  if (memo_recall(&work->seen, key, &seen)) return false;
  return memo_remember(&work->seen, key, true);
}

static bool try_trial(Work *work, Trial smaller) {
  if (is_new(work, &smaller))
    return adopt(work->trial, work->shrinker, smaller);
  trial_clear(&smaller);
  return false;
}

static const Board *current(const Work *work) {
  return &work->trial->boards[work->board];
}

// Takes the board over, to try it in place of the current one.
static bool try_board(Work *work, Board board) {
  if (board.length == 0) {
    board_free(&board);
    return false;
  }
  Trial smaller = trial_part(work->trial, (Span){0, work->trial->count});
  board_free(&smaller.boards[work->board]);
  smaller.boards[work->board] = board;
  return try_trial(work, smaller);
}

static Runs current_runs(const Work *work) {
  Runs runs;
  need_memory(runs_init(&runs, current(work)));
  return runs;
}

// Takes the runs over. Some may be empty.
static bool try_runs(Work *work, Runs runs) {
  Board board = {0};
  for (size_t run = 0; run < runs.count; run++)
    for (size_t i = 0; i < runs.lengths[run]; i++)
      need_memory(board_push(&board, run_letter(&runs, run)));
  runs_free(&runs);
  return try_board(work, board);
}

// ---- Dropping stretches

static bool in_either(const Span spans[2], size_t at) {
  return (at >= spans[0].begin && at < spans[0].end) ||
         (at >= spans[1].begin && at < spans[1].end);
}

static bool try_without_cases(Work *work, const Span spans[2]) {
  Trial smaller = trial_part(work->trial, (Span){0, 0});
  for (size_t i = 0; i < work->trial->count; i++)
    if (!in_either(spans, i)) trial_add(&smaller, &work->trial->boards[i]);
  return try_trial(work, smaller);
}

static bool try_without_runs(Work *work, const Span spans[2]) {
  Runs runs = current_runs(work);
  for (size_t run = 0; run < runs.count; run++)
    if (in_either(spans, run)) runs.lengths[run] = 0;
  return try_runs(work, runs);
}

static bool try_without_letters(Work *work, const Span spans[2]) {
  Board board = {0};
  for (size_t at = 0; at < current(work)->length; at++)
    if (!in_either(spans, at))
      need_memory(board_push(&board, board_letter(current(work), at)));
  return try_board(work, board);
}

static size_t size_in(const Work *work, Unit unit) {
  if (unit == CASES) return work->trial->count;
  if (unit == LETTERS) return current(work)->length;
  Runs runs = current_runs(work);
  size_t count = runs.count;
  runs_free(&runs);
  return count;
}

static bool try_without(Work *work, Unit unit, Span span, Partner partner,
                        size_t size) {
  Span spans[2] = {span, span};
  if (partner == MIRRORED)
    spans[1] = (Span){size - span.end, size - span.begin};
  if (partner == OPPOSITE)
    spans[1] = (Span){span.begin + size / 2, span.end + size / 2};
  if (unit == CASES) return try_without_cases(work, spans);
  if (unit == RUNS) return try_without_runs(work, spans);
  return try_without_letters(work, spans);
}

// Works from the end, so that the earliest failing case is the one kept.
// With a partner, the places need only cover the first half.
static void sweep(Work *work, Unit unit, size_t width, Partner partner) {
  size_t size = size_in(work, unit);
  size_t places = FEW_PLACES + SHORT * SHORT / size;
  for (size_t place = places; place-- > 0 && has_time(work->shrinker);) {
    size_t reach = partner == ALONE ? size : size / 2;
    if (width > reach || width == size) return;
    size_t begin = (reach - width) * place / (places - 1);
    if (try_without(work, unit, (Span){begin, begin + width}, partner,
                    size))
      size = size_in(work, unit);
  }
}

// Wide stretches first. A long board gains little from a narrow pair.
static void drop(Work *work, Unit unit, Partner partner) {
  size_t size = size_in(work, unit);
  size_t narrowest = partner == ALONE ? 1 : 1 + size / 64;
  for (size_t width = (size_t)1 << highest_one(size); width >= narrowest;
       width /= 2)
    sweep(work, unit, width, partner);
}

// ---- Changing the whole board

// If only its length matters, the report should show a board that says so.
static void try_plain_boards(Work *work) {
  static const char *const plain[] = {"one-run", "two-runs", "alternating",
                                      "pairs",   "nested",   "many-rounds"};
  for (size_t i = 0; i < sizeof plain / sizeof *plain; i++) {
    Board board = {0};
    need_memory(family_board(family_named(plain[i]), work->trial->game,
                             current(work)->length, 1, &board));
    if (try_board(work, board)) return;
  }
}

static bool try_shorter_runs(Work *work, size_t divisor, size_t most) {
  Runs runs = current_runs(work);
  for (size_t run = 0; run < runs.count; run++) {
    size_t length = (runs.lengths[run] + divisor - 1) / divisor;
    runs.lengths[run] = length < most ? length : most;
  }
  return try_runs(work, runs);
}

// In both games, some of these keep what matters: the flags, or the score.
static void reshape_runs(Work *work) {
  Runs runs = current_runs(work);
  reduce_stars(&runs);
  try_runs(work, runs);
  while (try_shorter_runs(work, 2, SIZE_MAX)) continue;
  for (size_t most = 2; most < current(work)->length; most *= 4)
    if (try_shorter_runs(work, 1, most)) return;
}

// Of a board and its twin, the book always shows the one that starts with
// A.
static void try_twin(Work *work) {
  Runs runs = current_runs(work);
  runs.first = A;
  try_runs(work, runs);
}

// ---- The whole job

// Is another pass worth its time?
static bool gained(size_t before, size_t after) {
  return (before - after) * SHORT >= before;
}

static void shrink_board(Work *work) {
  size_t before = current(work)->length;
  reshape_runs(work);
  for (Partner partner = ALONE; partner <= OPPOSITE; partner++) {
    drop(work, RUNS, partner);
    drop(work, LETTERS, partner);
    if (gained(before, current(work)->length)) return;
  }
}

// What a change to every board in turn costs is too much for many boards.
static size_t boards_to_shrink(const Work *work) {
  return work->trial->count <= MOST_BOARDS ? work->trial->count : 0;
}

void halve_cases(Trial *trial, Shrinker shrinker) {
  for (size_t count = trial->count; count > 1; count = trial->count) {
    Span first = {0, count / 2}, second = {count / 2, count};
    if (!adopt(trial, shrinker, trial_part(trial, first)) &&
        !adopt(trial, shrinker, trial_part(trial, second)))
      return;
  }
}

bool shrink(Trial *trial, Shrinker shrinker) {
  Work work = {.trial = trial, .shrinker = shrinker};
  need_memory(memo_init(&work.seen));
  halve_cases(trial, shrinker);
  is_new(&work, trial);
  if (trial->count == 1 && current(&work)->length > SHORT)
    try_plain_boards(&work);
  size_t before = 0;
  do {
    before = trial_letters(trial);
    drop(&work, CASES, ALONE);
    for (work.board = 0; work.board < boards_to_shrink(&work); work.board++)
      shrink_board(&work);
  } while (gained(before, trial_letters(trial)));
  work.board = 0;
  if (trial->game == TWOS) try_twin(&work);
  memo_free(&work.seen);
  return has_time(shrinker);
}
