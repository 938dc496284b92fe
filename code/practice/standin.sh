#!/bin/sh
# Usage: standin.sh CHAPTER MODULE.c
# Prints the book's module with its public functions made weak. Linked
# beside a learner's file, it supplies just those that the file lacks.
set -eu
awk -f code/practice/functions.awk "${2%c}h" "chapters/$1.md" |
  awk '{ print "#pragma weak " $1 }'
echo "#include \"${2#code/}\""
