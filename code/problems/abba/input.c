// The input validator for AB vs. BA.
#include "problems/validate_input.h"

int main(int argc, char **argv) { return validate_input(ABBA, argc, argv); }
