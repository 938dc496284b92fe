#include "12-speed/speed.h"

#include <stdlib.h>

// ---- The ring, a word at a time

static void note_streak(Ring *ring, size_t streak) {
  if (streak > ring->longest) ring->longest = streak;
}

// Each pass shortens every streak of 1s by one. Eight passes nearly always
// finish the job, so the processor can guess when to stop.
static inline size_t longest_streak(uint64_t bits) {
  size_t length = 0;
  do {
    for (int pass = 0; pass < 8; pass++, bits &= bits << 1)
      length += bits != 0;
  } while (bits != 0);
  return length;
}

// Takes in the word's first `count` letters, from 1 to 64. The ring must
// have seen a letter.
static inline void ring_add_word(Ring *ring, uint64_t word, size_t count) {
  uint64_t real = UINT64_MAX >> (64 - count);
  uint64_t changes = (word ^ (word << 1 | ring->last)) & real;
  uint64_t repeats = ~changes & real;
  size_t streak = ring->streak + (repeats ? lowest_one(repeats) : count);
  if (ring->streak + 1 == ring->length) ring->opening = streak;
  note_streak(ring, streak);
  // A streak inside one word can never outnumber 62 other changes.
  if (ring->changes < 62) note_streak(ring, longest_streak(changes));
  ring->streak = repeats ? count - 1 - highest_one(repeats) : streak;
  ring->changes += count_ones(changes);
  ring->last = (Letter)(word >> (count - 1) & 1);
  ring->length += count;
}

void ring_add_chunk(Ring *ring, const Board *chunk) {
  NEEDS(chunk->length == 0 || ring->length % 64 == 0);
  size_t at = 0, end = chunk->length;
  Ring local = *ring; // so that the compiler can keep it in registers
  if (local.length == 0 && end > 0) {
    local.first = local.last = board_letter(chunk, 0);
    local.length = 1;
    at = end < 64 ? end : 64;
    if (at > 1) ring_add_word(&local, chunk->words[0] >> 1, at - 1);
  }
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

// Summarises every half of a piece, and then joins every two halves.
Summary *summarise_pieces(void) {
  enum { HALF = PIECE / 2, HALVES = 1 << HALF };
  Summary halves[HALVES] = {0};
  for (size_t bits = 0; bits < HALVES; bits++)
    for (size_t at = 0; at < HALF; at++)
      halves[bits] =
          summary_join(halves[bits], summarise_letter(bits >> at & 1));
  Summary *pieces = malloc(PIECES * sizeof *pieces);
  for (size_t second = 0; pieces && second < HALVES; second++)
    for (size_t first = 0; first < HALVES; first++)
      pieces[second * HALVES + first] =
          summary_join(halves[first], halves[second]);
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

// The summary of the same letters, read from the right.
static inline Summary reverse_summary(Summary stretch) {
  Summary reversed = stretch;
  for (int x = A; x <= B; x++)
    reversed.most[x] = (int16_t)(stretch.lead[x] + stretch.most[1 - x]);
  return reversed;
}

// Where a walk starts.
typedef enum { LEFT_END, RIGHT_END } End;

// Chapter 10's way, a letter at a time.
static Walk after_steps(Walk walk, Small letters, End from) {
  for (size_t i = 0; i < letters.length; i++) {
    size_t at = from == LEFT_END ? i : letters.length - 1 - i;
    walk_step(&walk, small_letter(letters, at));
  }
  return walk;
}

static inline void walk_piece(Walk *walk, const Summary *pieces,
                              size_t bits, End from) {
  Summary piece = pieces[bits];
  if (!walk_leap(walk, from == LEFT_END ? piece : reverse_summary(piece)))
    *walk = after_steps(*walk, (Small){bits, PIECE}, from);
}

// Takes the first `length` letters at `words`: a whole number of pieces.
static inline void walk_pieces(Walk *walk, const Summary *pieces,
                               const uint64_t *words, size_t length,
                               End from) {
  for (size_t done = 0; done < length; done += PIECE) {
    size_t at = from == LEFT_END ? done : length - PIECE - done;
    walk_piece(walk, pieces, piece_at(words, at), from);
  }
}

// A board as the walks take it: blocks, then pieces, then a last piece.
typedef struct {
  const uint64_t *words;
  size_t blocks;     // how many there are
  size_t rest;       // how many letters the pieces after them hold
  size_t last_piece; // its bits, filled out with zigzags
  int64_t odd_step;  // the step that its last zigzag lacks, or 0
} Route;

static inline Route route_of(const Board *board) {
  size_t last = board->length - 1, before = last - last % PIECE;
  Letter letter = board_letter(board, last);
  size_t filling = (size_t)0xAAAA << letter << last % PIECE;
  return (Route){board->words, before / BLOCK, before % BLOCK,
                 (piece_at(board->words, before) | filling) % PIECES,
                 (int64_t)(board->length % 2) * (letter == A ? 1 : -1)};
}

enum { PRIMER = 12, PRIMERS = 1 << PRIMER };

// The bits of the PRIMER letters at one end, which may lie in two words.
// The shift is split in two, since C forbids a shift by 64.
static inline size_t primer_of(const Board *board, End from) {
  size_t at = from == LEFT_END ? 0 : board->length - PRIMER;
  uint64_t first = board->words[at / 64] >> at % 64;
  uint64_t second = board->words[(at + PRIMER - 1) / 64];
  return (size_t)(first | second << 1 << (63 - at % 64)) % PRIMERS;
}

// A walk at height 0 that already has the records of its primer.
static inline Walk primed_walk(const Tables *tables, const Board *board,
                               End from) {
  size_t bits = primer_of(board, from);
  uint8_t *records = tables->primers[bits][from];
  if (records[A] + records[B] == 0) { // not known yet
    Walk walk = after_steps((Walk){0}, (Small){bits, PRIMER}, from);
    records[A] = (uint8_t)walk.records[A];
    records[B] = (uint8_t)walk.records[B];
  }
  return (Walk){0, records[A] + records[B], {records[A], records[B]}};
}

// Makes each block's summary, and leaves it in `blocks`.
static inline Walk walk_from_left(Walk walk, const Tables *tables,
                                  Route route, Summary *blocks) {
  const uint64_t *words = route.words;
  for (size_t i = 0; i < route.blocks; i++, words += BLOCK / 64) {
    blocks[i] = tables->summarise(tables->pieces, words);
    if (!walk_leap(&walk, blocks[i]))
      walk_pieces(&walk, tables->pieces, words, BLOCK, LEFT_END);
  }
  walk_pieces(&walk, tables->pieces, words, route.rest, LEFT_END);
  walk_piece(&walk, tables->pieces, route.last_piece, LEFT_END);
  walk.height += route.odd_step;
  return walk;
}

static inline Walk walk_from_right(Walk walk, const Tables *tables,
                                   Route route, const Summary *blocks) {
  const uint64_t *words = route.words + route.blocks * BLOCK / 64;
  walk.height += route.odd_step;
  walk_piece(&walk, tables->pieces, route.last_piece, RIGHT_END);
  walk_pieces(&walk, tables->pieces, words, route.rest, RIGHT_END);
  for (size_t i = route.blocks; i-- > 0;) {
    words -= BLOCK / 64;
    if (!walk_leap(&walk, reverse_summary(blocks[i])))
      walk_pieces(&walk, tables->pieces, words, BLOCK, RIGHT_END);
  }
  return walk;
}

static bool long_value(const Tables *tables, const Board *board,
                       Value *value) {
  Route route = route_of(board);
  Summary *blocks = NULL;
  if (route.blocks > 0) blocks = malloc(route.blocks * sizeof *blocks);
  if (route.blocks > 0 && !blocks) return false;
  Walk left = primed_walk(tables, board, LEFT_END);
  Walk right = primed_walk(tables, board, RIGHT_END);
  left = walk_from_left(left, tables, route, blocks);
  right = walk_from_right(right, tables, route, blocks);
  if (blocks) free(blocks); // a short board would notice the call
  *value = value_of_walks(&left, &right, board->length);
  return true;
}

// Works out each short board once. Adding PRIMER makes any score positive,
// and so keeps the entry 0 free to mean "not known yet".
static Value short_value(uint8_t *values, const Board *board) {
  uint8_t *entry = &values[small_key(small_from_board(board))];
  if (*entry == 0) {
    Value value = records_value(board);
    *entry = (uint8_t)(2 * (value.score + PRIMER) + value.star);
  }
  return (Value){*entry / 2 - PRIMER, *entry % 2};
}

bool fast_value(Tables *tables, const Board *board, Value *value) {
  if (board->length > PRIMER) {
    if (!tables->pieces) tables->pieces = summarise_pieces();
    if (!tables->primers)
      tables->primers = calloc(PRIMERS, sizeof(uint8_t[2][2]));
    return tables->pieces && tables->primers &&
           long_value(tables, board, value);
  }
  if (!tables->values) tables->values = calloc(PRIMERS, 2);
  if (tables->values) *value = short_value(tables->values, board);
  return tables->values != NULL;
}

void tables_free(Tables *tables) {
  free(tables->pieces);
  free(tables->values);
  free(tables->primers);
  *tables = (Tables){.summarise = tables->summarise};
}
