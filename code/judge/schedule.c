#include "judge/schedule.h"

#include "base/small.h"
#include "families/families.h"
#include "io/program.h"
#include "judge/contest.h"

enum { TWOS_SMALL = 10, MOST_FLAGS = 5, CLOSE_TO = 20 };
enum { ABBA_SMALL = 13, SHUFFLED_FILES = 20 };

typedef struct {
  const char *family;
  size_t copies[2]; // by Game: how many of its boards at each length
  const char *purpose;
} Recipe;

static const Recipe RECIPES[] = {
    {"random", {1, 2}, "The ordinary case."},
    {"one-run", {1, 1}, "The longest run."},
    {"alternating",
     {2, 4},
     "The most runs, and the longest gap or the most zigzags."},
    {"pairs", {1, 2}, "The most long runs, and so the most moves."},
    {"nested", {1, 2}, "Each step makes the next one possible."},
    {"two-runs", {0, 4}, "The largest score."},
    {"three-runs", {0, 2}, "Many rounds, and then a finish."},
    {"many-rounds", {0, 4}, "The most rounds."},
    {"growing", {0, 4}, "A zigzag in every round."},
    {"long-runs", {1, 2}, "Runs of many lengths."},
    {"sparse", {1, 2}, "A few long runs among very many short ones."},
    {"hovering", {0, 4}, "Neither letter ever gets far ahead."},
    {"mixed", {1, 4}, "Very many short runs, together with huge ones."},
    {"patchwork", {1, 8}, "Runs and gaps of every scale."},
    {"two-nests", {2, 0}, "Only one cut works."},
    {"seesaw", {0, 12}, "The score swings far, and then nearly ties."},
    {"barely-won", {2, 6}, "Won, with nothing to spare."},
    {"barely-lost", {2, 6}, "Lost, by the least possible."},
    {0},
};

static bool send(Schedule *schedule, const char *name,
                 const char *purpose) {
  schedule->trial.name = name;
  schedule->trial.purpose = purpose;
  if (!schedule->sink(schedule->context, &schedule->trial)) return false;
  trial_clear(&schedule->trial);
  return true;
}

// Bit 0 of `twist` swaps the letters, and bit 1 reverses the board.
static void add_twisted(Trial *trial, const Board *board, size_t twist) {
  trial_add(trial, board);
  for (size_t at = 0; twist % 4 > 0 && at < board->length; at++) {
    Letter letter =
        board_letter(board, twist & 2 ? board->length - 1 - at : at);
    board_set(&trial->boards[trial->count - 1], at,
              twist & 1 ? other_letter(letter) : letter);
  }
}

static void add_member(Schedule *schedule, const char *family,
                       size_t length, size_t twist) {
  Board board = {0};
  need_memory(family_board(family_named(family), schedule->trial.game,
                           length, random_bits(&schedule->random), &board));
  add_twisted(&schedule->trial, &board, twist);
  board_free(&board);
}

static size_t any_twist(Schedule *schedule) {
  return (size_t)random_below(&schedule->random, 4);
}

static size_t within_size(const Schedule *schedule, size_t length) {
  return length < schedule->size ? length : schedule->size;
}

// Twos and Threes takes a run of the program for each board, and that is
// what costs the time. So if there are longer boards to come, we pass over
// those that tell little more than another. Swapping the letters changes no
// answer; and past 8 letters, one board stands for each flag word.
static bool is_spared(const Schedule *schedule, Small small) {
  if (schedule->trial.game == ABBA || schedule->size <= TWOS_SMALL ||
      small.length <= 3)
    return false;
  if (small_letter(small, small.length / 2) == B) return true;
  uint64_t same =
      ~(small.bits ^ small.bits >> 1) & low_bits(small.length - 1);
  bool has_three = (same & same >> 1) != 0;
  size_t runs = small.length - count_ones(same);
  return small.length > 8 && has_three && runs > 2;
}

static bool send_small(Schedule *schedule, size_t length) {
  Game game = schedule->trial.game;
  for (uint64_t rank = 0; rank < boards_of_length(length); rank++) {
    Small small = small_by_rank(length, rank);
    if (is_spared(schedule, small)) continue;
    Board board = small_as_board(&small);
    trial_add(&schedule->trial, &board);
    bool full = game == TWOS || rank + 1 == boards_of_length(length);
    if (full &&
        !send(schedule, "small", "Boards of one small length, in turn."))
      return false;
  }
  return true;
}

// A board with these flags, whose long runs have 3 to `most` letters.
static bool send_thick(Schedule *schedule, Small word, size_t most) {
  Board board = {0};
  for (size_t run = 0; run < word.length; run++) {
    size_t length = 3 + (size_t)random_below(&schedule->random, most - 2);
    for (size_t left = word.bits >> run & 1 ? length : 1; left > 0; left--)
      need_memory(board_push(&board, run % 2 ? B : A));
  }
  bool wanted = board.length > 8 && board.length <= schedule->size;
  if (wanted) add_twisted(&schedule->trial, &board, word.bits % 2);
  board_free(&board);
  return !wanted ||
         send(schedule, "thick", "A few runs, of several lengths.");
}

static bool send_flag_words(Schedule *schedule) {
  for (size_t flags = 2; flags <= MOST_FLAGS; flags++)
    for (uint64_t bits = 0; bits < boards_of_length(flags); bits++)
      if (!send_thick(schedule, (Small){bits, flags}, 3) ||
          !send_thick(schedule, (Small){bits, flags}, 8))
        return false;
  return true;
}

// Just past the small boards, most boards are won with room to spare. The
// ones that tell a right rule from a wrong one sit on the line.
static bool send_close(Schedule *schedule, size_t length) {
  static const char *const close[] = {"barely-won", "barely-lost",
                                      "sparse",     "barely-won",
                                      "two-nests",  "sparse"};
  for (size_t i = 0; i < 2 * sizeof close / sizeof *close; i++) {
    add_member(schedule, close[i / 2], length, any_twist(schedule));
    if (!send(schedule, close[i / 2], "Close to the line.")) return false;
  }
  return true;
}

// Short cases follow long ones here, so they meet whatever was left over.
static bool send_shuffled(Schedule *schedule, size_t file) {
  size_t most = within_size(schedule, 2 * file * file);
  for (size_t round = 0; round < file; round++)
    for (const Recipe *recipe = RECIPES; recipe->family; recipe++) {
      size_t length = 1 + (size_t)random_below(&schedule->random, most);
      add_member(schedule, recipe->family, length, any_twist(schedule));
    }
  return send(schedule, "shuffled",
              "Short cases after long ones, to meet what is left over.");
}

static bool send_batch(Schedule *schedule) {
  return send(schedule, "batch", "Several families, at about one length.");
}

// A family's copies differ in their twist, and by up to three letters,
// since parity often matters. They share a file where they can.
static bool send_families(Schedule *schedule, size_t length) {
  Trial *trial = &schedule->trial;
  size_t room = trial->game == TWOS ? 1 : most_letters(ABBA) / length;
  for (const Recipe *recipe = RECIPES; recipe->family; recipe++)
    for (size_t i = 0; i < recipe->copies[trial->game]; i++) {
      add_member(schedule, recipe->family, length - i % 4 % length, i);
      if (trial->count < room) continue;
      if (room > 1 ? !send_batch(schedule)
                   : !send(schedule, recipe->family, recipe->purpose))
        return false;
    }
  return trial->count == 0 || send_batch(schedule);
}

// One board of `first` letters, and then as many as fit of `rest` letters.
static bool send_crowded(Schedule *schedule, size_t first, size_t rest) {
  if (first > schedule->size) return true;
  add_member(schedule, "alternating", first, 0);
  for (size_t i = 0; i < (most_letters(ABBA) - first) / rest; i++)
    add_member(schedule, "random", rest, 0);
  return send(schedule, "crowded",
              "Very many cases: too many to clear a large array for each.");
}

bool send_largest(Schedule *schedule) {
  return send_families(schedule, schedule->size);
}

static bool send_long(Schedule *schedule) {
  static const size_t lengths[] = {33, 65, 300, 1001, 6000, 70001};
  size_t most = most_letters(schedule->trial.game) / 10;
  for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++)
    if (lengths[i] < within_size(schedule, most) &&
        !send_families(schedule, lengths[i]))
      return false;
  return send_largest(schedule);
}

static bool send_twos(Schedule *schedule) {
  for (size_t n = 1; n <= within_size(schedule, CLOSE_TO); n++)
    if (!(n <= TWOS_SMALL ? send_small : send_close)(schedule, n))
      return false;
  return send_flag_words(schedule) && send_long(schedule);
}

static bool send_abba(Schedule *schedule) {
  for (size_t n = 1; n <= within_size(schedule, ABBA_SMALL); n++)
    if (!send_small(schedule, n)) return false;
  for (size_t file = 1; file <= SHUFFLED_FILES; file++)
    if (!send_shuffled(schedule, file)) return false;
  return send_long(schedule) && send_crowded(schedule, 1, 1) &&
         send_crowded(schedule, 2, 2) &&
         send_crowded(schedule, most_letters(ABBA) / 2, 2);
}

bool send_all(Schedule *schedule) {
  return (schedule->trial.game == TWOS ? send_twos : send_abba)(schedule);
}
