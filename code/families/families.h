// Families of boards: the one source of long boards for the tests, the
// charts, the benchmark, `gen` and `stress`.
#ifndef FAMILIES_FAMILIES_H
#define FAMILIES_FAMILIES_H

#include "base/board.h"
#include "families/random.h"
#include "io/game.h"

// Paints a family's pattern on a board of one or more letters A.
typedef void Painter(Board *board, Random *random);

typedef struct {
  const char *name;
  const char *summary;
  Painter *paint[2]; // one for each Game
} Family;

// Every family, and then one whose name is NULL.
extern const Family FAMILIES[];

// The family with this name, or NULL.
const Family *family_named(const char *name);

// Makes *board the family's board of `length` >= 1 letters. The same
// arguments give the same board on every machine. False when memory
// runs out. A `barely-won` board of one letter is lost, as all such
// boards are.
bool family_board(const Family *family, Game game, size_t length,
                  uint64_t seed, Board *board);

#endif
