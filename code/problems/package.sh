#!/bin/sh
# Usage: package.sh GAME SOLUTION.c...
# Writes $BUILD/problems/GAME and GAME.zip, in the legacy version of the ICPC
# problem package format. The solutions are the book's, already joined.
set -eu
. code/scripts/scratch.sh
export LC_ALL=C

game=$1
shift
from=code/problems/$game
package=$scratch/$game
generator=$(cd "$BUILD" && pwd)/write-data

# Usage: join_into FILE MAIN.c
join_into() {
  mkdir -p "$package/${1%/*}"
  awk -f code/scripts/join.awk "$2" >"$package/$1"
}

write_programs() {
  join_into input_validators/strict/validate.c "$from/input.c"
  join_into output_validators/check/validate.c "$from/output.c"
  for main in "$from"/*/*.c; do
    join_into "submissions/${main#"$from"/}" "$main"
  done
  mkdir -p "$package/submissions/accepted"
  cp "$@" "$package/submissions/accepted"
}

# Usage: sample NUMBER INPUT PURPOSE
sample() {
  printf '%b' "$2" >"$package/data/sample/$1.in"
  echo "$3" >"$package/data/sample/$1.desc"
}

write_data() {
  mkdir -p "$package/data/sample" "$package/data/secret"
  if [ "$game" = twos ]; then
    sample 1 '9\nABAABBBAA\n' "The contest's sample: a board that can be won."
    sample 2 '5\nABAAB\n' 'A board that has a move, but is lost.'
  else
    sample 1 '2\n5\nABAAB\n5\nAABBA\n' "The contest's sample: a win for each player."
  fi
  # The format has no place for a time limit, but DOMjudge reads this file.
  (cd "$package/data/secret" && "$generator" "$game") >"$package/.timelimit"
  find "$package/data" -name '*.in' | while read -r input; do
    "$BUILD/abgames" "$game" solve -i "$input" >"${input%.in}.ans"
  done
}

# DOMjudge can't show LaTeX, but it shows problem.txt, samples and all.
write_statement() {
  mkdir "$package/problem_statement"
  cp "$from/problem.en.tex" "$package/problem_statement"
  {
    sed -f code/problems/plain.sed "$from/problem.en.tex"
    for input in "$package"/data/sample/*.in; do
      printf '\nSample input:\n\n%s\n\nSample output:\n\n%s\n' \
        "$(cat "$input")" "$(cat "${input%.in}.ans")"
    done
  } >"$package/problem_statement/problem.txt"
}

write_programs "$@"
write_data
write_statement
cp "$from/problem.yaml" "$package"

# DOMjudge looks for problem.yaml at the top of the archive.
(cd "$package" && find . -type f | sort | zip -q -X -4 "../$game.zip" -@)
mkdir -p "$BUILD/problems"
rm -rf "$BUILD/problems/$game"
mv "$package" "$package.zip" "$BUILD/problems"
echo "Wrote $BUILD/problems/$game/ and $game.zip"
