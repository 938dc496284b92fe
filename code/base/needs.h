// Where a header says that a function "Needs" something, the function
// checks it with NEEDS. A broken contract then stops the program at once,
// as a failed assert does. NDEBUG turns the checks off.
#ifndef BASE_NEEDS_H
#define BASE_NEEDS_H

// `make practice-NN` defines it first, to report the call and carry on.
#ifndef NEEDS
#include <assert.h>
#define NEEDS(condition) assert(condition)
#endif

#endif
