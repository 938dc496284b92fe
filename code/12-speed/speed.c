#include "12-speed/speed.h"

#include <stdlib.h>

// ---- The ring, a word at a time

static void note_streak(Ring *ring, size_t streak) {
  if (streak > ring->longest) ring->longest = streak;
}

// Each pass shortens every streak of 1s by one.
static size_t longest_streak(uint64_t bits) {
  size_t length = 0;
  for (; bits != 0; length++) bits &= bits << 1;
  return length;
}

// Takes in the word's first `count` letters, from 1 to 64. Needs a ring
// that has seen a letter.
static inline void ring_add_word(Ring *ring, uint64_t word, size_t count) {
  uint64_t real = UINT64_MAX >> (64 - count);
  uint64_t changes = (word ^ (word << 1 | ring->last)) & real;
  uint64_t repeats = ~changes & real;
  size_t streak = ring->streak + (repeats ? lowest_one(repeats) : count);
  if (ring->streak + 1 == ring->length) ring->opening = streak;
  note_streak(ring, streak);
  // After 128 changes, no streak within one word can be half of them.
  if (ring->changes < 128) note_streak(ring, longest_streak(changes));
  ring->streak = repeats ? count - 1 - highest_one(repeats) : streak;
  ring->changes += count_ones(changes);
  ring->last = (Letter)(word >> (count - 1) & 1);
  ring->length += count;
}

void ring_add_chunk(Ring *ring, const Board *chunk) {
  size_t at = 0, end = chunk->length;
  if (ring->length == 0 && end > 0) {
    ring_add(ring, board_letter(chunk, 0));
    at = end < 64 ? end : 64;
    if (at > 1) ring_add_word(ring, chunk->words[0] >> 1, at - 1);
  }
  Ring local = *ring; // so that the compiler can keep it in registers
  for (; at + 64 <= end; at += 64)
    ring_add_word(&local, chunk->words[at / 64], 64);
  if (at < end) ring_add_word(&local, chunk->words[at / 64], end - at);
  *ring = local;
}

// ---- The records, a block at a time

static inline int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }

Summary summarise_letter(Letter letter) {
  return letter == A ? (Summary){{1, -1}, {1, 0}}
                     : (Summary){{-1, 1}, {0, 1}};
}

Summary summary_join(Summary first, Summary second) {
  Summary both;
  for (int x = A; x <= B; x++) {
    both.lead[x] = (int16_t)(first.lead[x] + second.lead[x]);
    both.most[x] =
        (int16_t)larger(first.most[x], first.lead[x] + second.most[x]);
  }
  return both;
}

// Each pass makes the summaries of all stretches one letter longer.
Summary *summarise_pieces(void) {
  Summary *pieces = calloc(PIECES, sizeof *pieces);
  Summary a = summarise_letter(A), b = summarise_letter(B);
  for (size_t known = 1; pieces && known < PIECES; known *= 2)
    for (size_t bits = 0; bits < known; bits++) {
      pieces[known + bits] = summary_join(pieces[bits], b);
      pieces[bits] = summary_join(pieces[bits], a);
    }
  return pieces;
}

Summary summarise_block(const Summary *pieces, const uint64_t *words) {
  Summary block = {{0, 0}, {0, 0}};
  for (size_t at = 0; at < BLOCK; at += PIECE)
    block = summary_join(block, pieces[piece_at(words, at)]);
  return block;
}

bool walk_leap(Walk *walk, Summary stretch) {
  int64_t up = larger(0, stretch.most[A] + walk->height - walk->reach);
  int64_t down = larger(0, stretch.most[B] - walk->height - walk->reach);
  if (up * down > 0) return false;
  walk->records[A] += up;
  walk->records[B] += down;
  walk->reach += up + down;
  walk->height += stretch.lead[A];
  return true;
}

// A walk in progress along a board, from one end or the other.
typedef struct {
  const Board *board;
  const Summary *pieces;
  bool from_right;
  Walk walk;
} Walker;

static inline bool try_leap(Walker *walker, Summary stretch) {
  Summary seen = stretch;
  for (int x = A; walker->from_right && x <= B; x++)
    seen.most[x] = (int16_t)(stretch.lead[x] + stretch.most[1 - x]);
  return walk_leap(&walker->walk, seen);
}

static void walk_letters(Walker *walker, size_t begin, size_t count) {
  for (size_t i = 0; i < count; i++) {
    size_t at = begin + (walker->from_right ? count - 1 - i : i);
    walk_step(&walker->walk, board_letter(walker->board, at));
  }
}

// The last piece may be short, and then has no summary.
static void walk_pieces(Walker *walker, size_t begin, size_t length) {
  size_t count = (length + PIECE - 1) / PIECE;
  for (size_t i = 0; i < count; i++) {
    size_t done = PIECE * (walker->from_right ? count - 1 - i : i);
    size_t at = begin + done;
    if (length - done < PIECE) walk_letters(walker, at, length - done);
    else if (!try_leap(walker,
                       walker->pieces[piece_at(walker->board->words, at)]))
      walk_letters(walker, at, PIECE);
  }
}

static bool long_value(const Tables *tables, const Board *board,
                       Value *value) {
  size_t count = board->length / BLOCK;
  Summary *blocks = count > 0 ? malloc(count * sizeof *blocks) : NULL;
  if (count > 0 && !blocks) return false;
  Walker left = {board, tables->pieces, false, {0}};
  Walker right = {board, tables->pieces, true, {0}};
  for (size_t i = 0; i < count; i++) {
    blocks[i] =
        tables->summarise(tables->pieces, &board->words[i * BLOCK / 64]);
    if (!try_leap(&left, blocks[i])) walk_pieces(&left, i * BLOCK, BLOCK);
  }
  walk_pieces(&left, count * BLOCK, board->length % BLOCK);
  walk_pieces(&right, count * BLOCK, board->length % BLOCK);
  for (size_t i = count; i-- > 0;)
    if (!try_leap(&right, blocks[i])) walk_pieces(&right, i * BLOCK, BLOCK);
  free(blocks);
  *value = value_of_walks(&left.walk, &right.walk, board->length);
  return true;
}

// Works out each short board once. A score is never below -PIECE / 2, so
// adding PIECE keeps the entry 0 free to mean "not known yet".
static Value short_value(uint8_t *values, const Board *board) {
  uint8_t *entry = &values[small_key(small_from_board(board))];
  if (*entry == 0) {
    Value value = records_value(board);
    *entry = (uint8_t)(2 * (value.score + PIECE) + value.star);
  }
  return (Value){*entry / 2 - PIECE, *entry % 2};
}

bool fast_value(Tables *tables, const Board *board, Value *value) {
  if (board->length > PIECE) {
    if (!tables->pieces) tables->pieces = summarise_pieces();
    return tables->pieces && long_value(tables, board, value);
  }
  if (!tables->values) tables->values = calloc(PIECES, 2);
  if (tables->values) *value = short_value(tables->values, board);
  return tables->values != NULL;
}

void tables_free(Tables *tables) {
  free(tables->pieces);
  free(tables->values);
  *tables = (Tables){.summarise = tables->summarise};
}
