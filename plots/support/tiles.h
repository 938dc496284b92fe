// Boards and flags in a figure, as rows of tiles. Throughout, (x, y) is
// the top left corner of the row's first tile.
//
// Each mark has one meaning in the whole book. A heavy outline is the
// move: the tiles about to be deleted. A gap gets a bracket, a middle a
// pointer, and a cut a vertical line, each with a label.
#ifndef SUPPORT_TILES_H
#define SUPPORT_TILES_H

#include "base/board.h"
#include "support/draw.h"

// A tile is TILE square; tiles in a row stand PITCH apart.
#define TILE 30
#define PITCH 33

#define NO_TILES ((Span){0, 0})

// Where tile number `at` of a row begins, and where its centre is.
double tile_x(double x, size_t at);
double tile_centre(double x, size_t at);

void draw_letter(double x, double y, Letter letter);

// A board, with the heavy outline of a move round the tiles in `mark`.
void draw_board(double x, double y, const Board *board, Span mark);

// The same, from text. 'A' and 'B' are letters, '1' and '0' are flags,
// ' ' leaves a space, '.' is an ellipsis, 'a' and 'b' are letters that
// are gone, and anything else gets a plain tile.
void draw_tiles(double x, double y, const char *text, Span mark);

// A row of flags: dark discs for 1, pale ones for 0.
void draw_flags(double x, double y, const bool *flags, size_t count,
                Span mark);

// The outline of a move, for tiles that aren't evenly spaced: from the one
// at `first_x` to the one at `last_x`.
void outline_tiles(double first_x, double last_x, double y);

// The numbers 1 to `count`, just above a row.
void draw_positions(double x, double y, size_t count);

// A labelled bracket below or above some tiles of a row. With its label,
// it takes 32 pixels.
void bracket_below(double x, double y, Span span, Colour colour,
                   const char *label);
void bracket_above(double x, double y, Span span, Colour colour,
                   const char *label);

// A small labelled pointer at tile `at`, which marks a middle. It takes
// 32 pixels too.
void pointer_below(double x, double y, size_t at, const char *label);
void pointer_above(double x, double y, size_t at, const char *label);

// A dashed vertical line with `cut` tiles on its left, and above it a
// label, which may be "". It takes 32 pixels above the row and 10 below.
void draw_cut(double x, double y, size_t cut, const char *label);

#endif
