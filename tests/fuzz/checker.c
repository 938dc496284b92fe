// A libFuzzer entry point for the checker. The first three bytes choose a
// board, and the rest are the answer to it.
#include "checker_property.h"

#include "families/families.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static Board board;
  if (size < 3) return 0;
  const Family *family = FAMILIES;
  for (size_t skip = data[0] % 32; skip > 0 && family[1].name; skip--)
    family++;
  if (!family_board(family, TWOS, 1 + (size_t)data[1], data[2], &board))
    abort();
  const char *broken =
      checker_property(&board, (Text){(const char *)data + 3, size - 3});
  if (!broken) return 0;
  fprintf(stderr, "%s\n", broken);
  abort();
}
