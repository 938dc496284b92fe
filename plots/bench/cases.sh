# shellcheck shell=sh
# What the two benchmarks share. Each case is one line of CSV:
# command,input,milliseconds,times wc -l,MB
. code/scripts/scratch.sh
input=$scratch/input
feed="file"

# Usage: family GAME FAMILY SIZE. Makes the input, and names it.
family() {
  "$BUILD/abgames" "$1" gen --family "$2" --size "$3" >"$input"
  name="$2 $3"
}

# Usage: batch COUNT LEAST MOST. Random boards, in the format of AB vs. BA.
batch() {
  "$BUILD/abgames" abba gen --family random --size $(($1 * $3)) | tail -n 1 |
    fold -w "$3" | awk -v count="$1" -v least="$2" -v most="$3" '
      BEGIN { print count; seed = 1 }
      { seed = seed * 16807 % 2147483647
        n = least + seed % (most - least + 1)
        print n; print substr($0, 1, n) }' >"$input"
  name="$1 boards of $2 to $3"
}

# Usage: rewrite WORDS COMMAND... Puts the input through a filter.
rewrite() {
  name="$name $1"
  shift
  "$@" <"$input" >"$input.new"
  mv "$input.new" "$input"
}

# Usage: time_as LABEL COMMAND...
time_as() {
  label=$1
  shift
  times=$("$BUILD/race" "$feed" "$input" wc -l :: "$@")
  echo "$label,$name,$times"
}

time_tool() { time_as "$1 $2" "$BUILD/abgames" "$@"; }
