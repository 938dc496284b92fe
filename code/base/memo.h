// A notebook for a search: it remembers yes-or-no answers by key.
//
// It has a fixed number of lines, and a new answer may overwrite an old
// one. So it can forget, but it never gives a wrong answer. A NULL memo
// remembers nothing. Every call is O(1). Needs keys from 1 to 2^63 - 1.
//
// A memo serves one question only. Two searches give different meanings
// to the same key, so each needs a memo of its own.
#ifndef BASE_MEMO_H
#define BASE_MEMO_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  uint64_t *lines; // 2 * key + answer, or 0 for a blank line
} Memo;

// Makes a blank memo of 32 MB. False when memory runs out.
bool memo_init(Memo *memo);
void memo_free(Memo *memo);

// If the key's answer is known, stores it in *answer and returns true.
// If not, leaves *answer alone.
bool memo_recall(const Memo *memo, uint64_t key, bool *answer);

// Writes the answer down, and returns it.
bool memo_remember(Memo *memo, uint64_t key, bool answer);

#endif
