// One line of progress on standard error, if that is a terminal.
#ifndef IO_PROGRESS_H
#define IO_PROGRESS_H

// Shows a line, cut to 39 characters, in place of the last.
void progress_show(const char *format, ...)
    __attribute__((format(printf, 1, 2)));

// Rubs the line out, if there is one. Call it before printing more.
void progress_clear(void);

#endif
