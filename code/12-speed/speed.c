#include "12-speed/speed.h"

#include <stdlib.h>
#include <string.h>

// ---- Summaries and leaps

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
  if (up * down > 0) return false; // both are above 0
  walk->records[A] += up;
  walk->records[B] += down;
  walk->reach += up + down;
  walk->height += stretch.lead[A];
  return true;
}

// ---- Two walks

// Where a walk starts.
typedef enum { LEFT_END, RIGHT_END } End;

// A stretch's summary, as the walk from that end meets it.
static inline Summary seen_from(End from, Summary stretch) {
  if (from == LEFT_END) return stretch;
  Summary seen = stretch;
  for (int x = A; x <= B; x++)
    seen.most[x] = (int16_t)(stretch.lead[x] + stretch.most[1 - x]);
  return seen;
}

// The summary of a piece that may lack letters. More As can't change its
// low, and more Bs can't change its high.
static inline Summary look_up(const Summary *pieces, Small piece) {
  size_t missing = PIECE - piece.length;
  Summary with_as = pieces[piece.bits];
  Summary with_bs = pieces[piece.bits | low_bits(missing) << piece.length];
  int lead = with_as.lead[A] - (int)missing;
  return (Summary){{(int16_t)lead, (int16_t)-lead},
                   {with_bs.most[A], with_as.most[B]}};
}

// Chapter 10's way, a letter at a time.
static Walk walk_letters(Walk walk, Small letters, End from) {
  for (size_t done = 0; done < letters.length; done++) {
    size_t at = from == LEFT_END ? done : letters.length - 1 - done;
    walk_step(&walk, small_letter(letters, at));
  }
  return walk;
}

// Copied into each caller, where `from` is known and its tests vanish.
#define INLINED __attribute__((always_inline)) static inline

INLINED Walk walk_piece(Walk walk, const Summary *pieces, Small piece,
                        End from) {
  if (walk_leap(&walk, seen_from(from, look_up(pieces, piece))))
    return walk;
  return walk_letters(walk, piece, from);
}

// Takes `length` letters: whole pieces, and a last one of 1 to PIECE.
INLINED Walk walk_pieces(Walk walk, const Summary *pieces,
                         const uint64_t *words, size_t length, End from) {
  size_t whole = (length - 1) / PIECE * PIECE;
  Small last = {piece_at(words, whole), length - whole};
  if (from == RIGHT_END) walk = walk_piece(walk, pieces, last, from);
  for (size_t done = 0; done < whole; done += PIECE) {
    size_t at = from == LEFT_END ? done : whole - PIECE - done;
    Small piece = {piece_at(words, at), PIECE};
    walk = walk_piece(walk, pieces, piece, from);
  }
  if (from == LEFT_END) walk = walk_piece(walk, pieces, last, from);
  return walk;
}

// The summary of a block that may lack letters.
static inline Summary summarise_rest(const Summary *pieces,
                                     const uint64_t *words, size_t length) {
  size_t at = (length - 1) / PIECE * PIECE;
  Summary rest = look_up(pieces, (Small){piece_at(words, at), length - at});
  for (; at > 0; at -= PIECE)
    rest = summary_join(pieces[piece_at(words, at - PIECE)], rest);
  return rest;
}

// Takes a block of `length` letters, whose summary is `block`.
INLINED Walk walk_block(Walk walk, const Summary *pieces, Summary block,
                        const uint64_t *words, size_t length, End from) {
  if (walk_leap(&walk, seen_from(from, block))) return walk;
  return walk_pieces(walk, pieces, words, length, from);
}

// Takes a board: whole blocks, and a rest of 1 to BLOCK letters.
INLINED bool walk_both(Walk left, Walk right, const Tables *tables,
                       const Board *board, Value *value) {
  const Summary *pieces = tables->pieces;
  const uint64_t *words = board->words;
  size_t count = (board->length - 1) / BLOCK;
  Summary *blocks = count > 0 ? malloc(count * sizeof *blocks) : NULL;
  if (count > 0 && !blocks) return false;
  for (size_t i = 0; i < count; i++, words += BLOCK / 64) {
    blocks[i] = tables->summarise(pieces, words);
    left = walk_block(left, pieces, blocks[i], words, BLOCK, LEFT_END);
  }
  size_t length = board->length - count * BLOCK;
  Summary rest = summarise_rest(pieces, words, length);
  left = walk_block(left, pieces, rest, words, length, LEFT_END);
  right = walk_block(right, pieces, rest, words, length, RIGHT_END);
  for (size_t i = count; i-- > 0;) {
    words -= BLOCK / 64;
    right = walk_block(right, pieces, blocks[i], words, BLOCK, RIGHT_END);
  }
  if (count > 0) free(blocks);
  *value = value_of_walks(&left, &right, board->length);
  return true;
}

// ---- Short boards

enum {
  PRIMER = 12,           // letters in a primer
  PRIMERS = 1 << PRIMER, // how many different primers there are
};

// Notes the records of every primer that starts with the letters `read`,
// which `walk` has taken. `reversed` has their bits in the opposite order.
static void note_primers(Tables *tables, Walk walk, Small read,
                         size_t reversed) {
  if (read.length == PRIMER) {
    for (int x = A; x <= B; x++)
      tables->primers[read.bits][LEFT_END][x] =
          tables->primers[reversed][RIGHT_END][x] =
              (uint8_t)walk.records[x];
    return;
  }
  for (size_t letter = A; letter <= B; letter++) {
    Walk next = walk;
    walk_step(&next, (Letter)letter);
    Small longer = {read.bits | letter << read.length, read.length + 1};
    note_primers(tables, next, longer, reversed << 1 | letter);
  }
}

// The bits of the PRIMER letters at one end, which may lie in two words.
// The second shift is split in two, since C forbids a shift by 64.
static inline size_t primer_of(const Board *board, End from) {
  size_t at = from == LEFT_END ? 0 : board->length - PRIMER;
  uint64_t first = board->words[at / 64] >> at % 64;
  uint64_t second = board->words[(at + PRIMER - 1) / 64];
  return (size_t)(first | second << 1 << (63 - at % 64)) % PRIMERS;
}

// A walk at height 0 that already has the records of its primer.
INLINED Walk primed_walk(const Tables *tables, const Board *board,
                         End from) {
  const uint8_t *records = tables->primers[primer_of(board, from)][from];
  return (Walk){0, records[A] + records[B], {records[A], records[B]}};
}

// Makes the arrays that the walks need. False when memory runs out.
static bool prepare_walks(Tables *tables) {
  if (!tables->pieces) tables->pieces = summarise_pieces();
  if (!tables->pieces) return false;
  tables->primers = malloc(PRIMERS * sizeof *tables->primers);
  if (tables->primers) note_primers(tables, (Walk){0}, (Small){0}, 0);
  return tables->primers != NULL;
}

INLINED bool primed_value(Tables *tables, const Board *board,
                          Value *value) {
  if (board->length < PRIMER) {
    *value = records_value(board);
    return true;
  }
  if (!tables->primers && !prepare_walks(tables)) return false;
  return walk_both(primed_walk(tables, board, LEFT_END),
                   primed_walk(tables, board, RIGHT_END), tables, board,
                   value);
}

bool fast_value(Tables *tables, const Board *board, Value *value) {
  if (board->length >= PIECE) return primed_value(tables, board, value);
  if (!tables->values) tables->values = calloc(PIECES, 1);
  if (!tables->values) return false;
  uint8_t *entry = &tables->values[small_key(small_from_board(board))];
  if (*entry == 0) {
    if (!primed_value(tables, board, value)) return false;
    *entry = (uint8_t)(2 * (value->score + PIECE) + value->star);
  }
  *value = (Value){*entry / 2 - PIECE, *entry % 2};
  return true;
}

void tables_free(Tables *tables) {
  free(tables->pieces);
  free(tables->values);
  free(tables->primers);
  *tables = (Tables){.summarise = tables->summarise};
}

// ---- The ring, a word at a time

static void note_streak(Ring *ring, size_t streak) {
  if (streak > ring->longest) ring->longest = streak;
}

// Each pass shortens every streak of 1s by one.
static inline size_t longest_streak(uint64_t bits) {
  size_t length = 0;
  do {
#pragma GCC unroll 8
    for (int pass = 0; pass < 8; pass++, bits &= bits << 1)
      length += bits != 0;
  } while (bits != 0);
  return length;
}

// Takes in the word's first `count` letters, from 1 to 64. The ring must
// have seen a letter.
INLINED void ring_add_word(Ring *ring, uint64_t word, size_t count) {
  uint64_t real = UINT64_MAX >> (64 - count);
  uint64_t changes = (word ^ (word << 1 | ring->last)) & real;
  uint64_t repeats = ~changes & real;
  size_t streak = ring->streak + (repeats ? lowest_one(repeats) : count);
  if (ring->changes + 1 == ring->length) // no repeat before this word
    ring->opening = streak;
  note_streak(ring, streak);
  // After 128 changes, no streak inside one word can be over half of them.
  if (ring->changes < 128) note_streak(ring, longest_streak(changes));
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
