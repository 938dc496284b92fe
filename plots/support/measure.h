// What every chapter's measure.c shares.
// Keep each series' rows together, in order of size.
#ifndef SUPPORT_MEASURE_H
#define SUPPORT_MEASURE_H

#include "families/families.h"
#include "io/program.h"

// ---- runtime.csv: series,size,nanoseconds

// The middle one of `count` >= 1 numbers, which it sorts.
double median(double *numbers, size_t count);

// Does the work once. What it returns is used, so it can't be skipped.
typedef uint64_t Work(const void *input);

// Prints a row with the median processor time of 5 repeats, and returns
// that time in seconds. Quick work is done many times in each repeat.
double time_row(const char *series, size_t size, Work *work,
                const void *input);

// The same, with a family's board of `size` letters as the input.
double time_family(const char *series, const char *family, Game game,
                   size_t size, Work *work);

// ---- win-rate.csv: series,x,wins,total,kind

// False while only the cheap rows are wanted. Guard each row that takes
// more than a moment with it, and seed each sampled row by itself, so
// that skipping one changes no other.
bool all_rows(void);

void exact_row(const char *series, size_t x, uint64_t wins, uint64_t total);
void sampled_row(const char *series, size_t x, uint64_t wins,
                 uint64_t total);

typedef bool Outcome(const Board *board);

// Prints the exact row for all boards of `length` letters, with x = length.
void count_row(const char *series, size_t length, Outcome *wins);

// Prints a sampled row for a family's boards of `length` letters, with
// seeds from 1 to `samples`, and x = length.
void sample_row(const char *series, const char *family, Game game,
                size_t length, uint64_t samples, Outcome *wins);

// A measure program's main. `build/measure-NN runtime` prints runtime.csv,
// `win-rate` prints win-rate.csv, and `cheap` only its cheap rows.
int measure_main(int argc, char **argv, void (*runtime)(void),
                 void (*win_rate)(void));

#endif
