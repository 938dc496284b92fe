// A clock for deadlines and benchmarks. It never goes back.
#ifndef IO_CLOCK_H
#define IO_CLOCK_H

#include <time.h>

// Seconds since some fixed moment.
static inline double clock_seconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

#endif
