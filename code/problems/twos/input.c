// The input validator for Twos and Threes.
#include "problems/validate_input.h"

int main(int argc, char **argv) { return validate_input(TWOS, argc, argv); }
