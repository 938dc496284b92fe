// Always deletes the leftmost long run.
#include "problems/twos/answer.h"

int main(void) {
  static List list;
  Runs *runs = runs_of(read_board());
  size_t *lengths = runs->lengths;
  size_t kept = 0; // the short runs on the left, of one letter each
  for (size_t run = 0; run < runs->count; run++) {
    size_t left = lengths[run];
    if (left == 1) kept++;
    for (; left > 1; left -= next_bite(left))
      list_move(&list, (Move){kept, next_bite(left)});
    if (left == 0 && kept > 0 && run + 1 < runs->count) {
      kept--;
      lengths[run + 1]++;
    }
  }
  if (kept == 0) return print_list(&list);
  puts("-1");
  return 0;
}
