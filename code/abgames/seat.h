// What `play` needs to know of a game: one person's side of it.
#ifndef ABGAMES_SEAT_H
#define ABGAMES_SEAT_H

#include "00-twos-and-threes/search.h"
#include "06-ab-vs-ba/duel.h"
#include "io/game.h"

enum { PLAY_LIMIT = 99 }; // so that a position takes two digits at most

// In AB vs. BA a move's count is always 2.
typedef struct {
  Game game;
  Player side; // for AB vs. BA
} Seat;

// Why the move is illegal, or NULL.
const char *seat_objection(Seat seat, const Board *board, Move move);

// Can this seat, about to move, force a win? An empty board is won in
// Twos and Threes, and lost in AB vs. BA.
bool seat_wins(Seat seat, const Board *board);

// Finds a winning move, or failing that a legal one. False if there is
// no move. Needs at most PLAY_LIMIT letters.
bool seat_best_move(Seat seat, const Board *board, Move *move);

// Deals a short board that this seat can win, though not easily, when
// Abel is to move first.
void seat_deal(Seat seat, uint64_t seed, Board *board);

#endif
