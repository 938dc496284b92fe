// The bridge's assert. The C library's would print, and a page has no
// standard error.
#ifndef BRIDGE_INSIST_H
#define BRIDGE_INSIST_H

#include <stdbool.h>

// Stops with an error in the page unless `condition` holds.
static inline void insist(bool condition) {
  if (!condition) __builtin_trap();
}

#endif
