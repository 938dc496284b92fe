// Plays the game out with two of chapter 11's greedy players. Each takes a
// zigzag if there is one, and else his leftmost pair.
#include "problems/abba/answer.h"

// Once the first zigzags are gone, all play is in the first three runs.
typedef struct {
  Letter letter;        // of the first run
  size_t first, second; // two lengths
  size_t third;         // which of the board's runs comes next
} Front;

static void close_up_front(Front *front, const Runs *runs) {
  if (front->first == 0)
    *front = (Front){other_letter(front->letter), front->second, 0,
                     front->third};
  for (; front->third < runs->count; front->third++) {
    size_t length = runs->lengths[front->third];
    if (front->first == 0) front->letter = run_letter(runs, front->third);
    if (run_letter(runs, front->third) != front->letter)
      front->second += length;
    else if (front->second == 0 || length == 0) front->first += length;
    else return;
  }
}

// False if he has no move.
static bool play(Front *front, Runs *runs, Player mover) {
  close_up_front(front, runs);
  if (front->second == 0) return false;
  bool zigzag =
      front->third + 1 < runs->count && runs->lengths[front->third] == 1;
  bool his = (front->letter == A) == (mover == ABEL);
  if (his && !zigzag) front->first--;
  else if (front->third < runs->count) runs->lengths[front->third]--;
  else return false;
  front->second--;
  return true;
}

static Value value_of(const Board *board) {
  Runs *runs = runs_of(board);
  Player mover = reduce_stars(runs) % 2 == 0 ? ABEL : BART;
  Front front = {A, 0, 0, 0};
  while (play(&front, runs, mover)) mover = opponent(mover);
  return (Value){mover == ABEL ? -1 : 1, false};
}

int main(void) { return answer_by(value_of); }
