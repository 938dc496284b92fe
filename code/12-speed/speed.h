// Chapter 12: the answers of chapters 5 and 10, many letters at a time.
#ifndef SPEED_H
#define SPEED_H

#include "05-ring/ring.h"
#include "10-records/records.h"

enum {
  PIECE = 16,          // letters in a piece, whose summary is looked up
  PIECES = 1 << PIECE, // how many different pieces there are
  BLOCK = 512, // letters in a block, whose summary is joined from pieces
};

// Takes in a board's next letters, as ring_add would. Every chunk but the
// last must have a multiple of 64 letters. It may overlook a streak that
// is too short to matter: ring_winnable, and ring_shape's count of runs,
// come out as they do for ring_of. O(letters / 64).
void ring_add_chunk(Ring *ring, const Board *chunk);

// What a stretch of letters does to a walk. A letter's lead is its count
// less the other letter's count.
typedef struct {
  int16_t lead[2]; // each Letter's lead at the end of the stretch
  int16_t most[2]; // its greatest lead on the way, counting the start's 0
} Summary;

// The bits of the piece that starts at `at`, a multiple of PIECE.
static inline size_t piece_at(const uint64_t *words, size_t at) {
  return (size_t)(words[at / 64] >> at % 64) % PIECES;
}

// The summary of a single letter. O(1).
Summary summarise_letter(Letter letter);

// The summary of one stretch and then another. O(1).
Summary summary_join(Summary first, Summary second);

// A new array, to be freed, with the summary of every piece, indexed by
// its bits. NULL when memory runs out.
Summary *summarise_pieces(void);

// The summary of the block that starts at `words`, given that array.
typedef Summary Summariser(const Summary *pieces, const uint64_t *words);

// The plain Summariser, which joins the pieces one by one.
Summary summarise_block(const Summary *pieces, const uint64_t *words);

// Takes all of a stretch's steps at once, as walk_step would. If the
// stretch sets records both up and down, their order matters: then it
// changes nothing, and returns false. O(1).
bool walk_leap(Walk *walk, Summary stretch);

// What fast_value keeps between boards. Each array is NULL until a board
// needs it. Start with `Tables tables = {.summarise = summarise_block};`.
typedef struct {
  Summariser *summarise;
  Summary *pieces;
  uint8_t *values;          // of tiny boards, by small_key
  uint8_t (*primers)[2][2]; // records, by a walk's first letters, its end
                            // of the board, and the Letter that sets them
} Tables;

// Releases the arrays. The tables may be used again.
void tables_free(Tables *tables);

// The same value as records_value. False when memory runs out.
bool fast_value(Tables *tables, const Board *board, Value *value);

#endif
