// Keeps a learner's slow code from holding up a chart for ever. The
// environment's PATIENCE is the processor time, in seconds, that one row
// may take. Without it, there is no limit.
#ifndef SUPPORT_PATIENCE_H
#define SUPPORT_PATIENCE_H

#include <stddef.h>

// Starts the time for the next row. When it runs out, the program says so
// and ends, and the rows so far stand.
void expect_row(void);

// Returns what `print_row` does. If that runs out of time, only its own
// series ends: this returns infinity, now and for the series' later rows.
double try_row(const char *series, size_t size,
               double (*print_row)(const void *context),
               const void *context);

#endif
