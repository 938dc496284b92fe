// `make practice-NN` includes this ahead of every file. A call that breaks
// a contract is then reported, but fails nothing: it may have done no harm,
// and a file that passed before the contracts were checked must pass still.
#ifndef SUPPORT_NOTED_NEEDS_H
#define SUPPORT_NOTED_NEEDS_H

void note_broken_need(const char *function, const char *need);

#define NEEDS(condition)                                                   \
  ((condition) ? (void)0 : note_broken_need(__func__, #condition))

#endif
