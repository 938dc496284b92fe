// The output validator for AB vs. BA.
#include "problems/validate_output.h"

int main(int argc, char **argv) {
  return validate_output(ABBA, argc, argv);
}
