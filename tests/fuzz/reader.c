// A libFuzzer entry point for the board reader.
#include "reader_property.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const char *broken = reader_property((const char *)data, size);
  if (!broken) return 0;
  fprintf(stderr, "%s\n", broken);
  abort();
}
