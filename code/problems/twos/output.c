// The output validator for Twos and Threes.
#include "problems/validate_output.h"

int main(int argc, char **argv) {
  return validate_output(TWOS, argc, argv);
}
