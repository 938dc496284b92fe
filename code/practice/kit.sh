# shellcheck shell=sh disable=SC2154,SC2034 # chapter.sh sets the names
# A chapter's kit is all that a learner's file is linked with, ready built.

# Usage: get_kit KIND FLAGS. Sets `compile`, `objects` and `libraries`.
get_kit() {
  kit=$BUILD/practice/$1/$chapter.kit
  [ -f "$kit" ] || [ "$1" = fast ] || echo "Building the book's side. Only the first time is slow." >&2
  MAKEFLAGS='' $MAKE_PROGRAM --no-print-directory -j4 "$kit" MINE= \
    BUILD="${kit%/*}" CFLAGS="$2" >"$scratch/make" ||
    { echo "The book's own code didn't build. Your file is not at fault." >&2; exit 2; }
  [ "${V:-0}" = 0 ] || cat "$scratch/make"
  { read -r compile && read -r objects && read -r libraries; } <"$kit"
  [ "${V:-0}" = 0 ] || echo "$compile -c $mine"
}

# A helper that lacks `static`, or a `main` of the learner's, may share its
# name with something in the kit. These flags rename them.
renaming_flags() {
  name=${module#code/}
  LC_ALL=C awk -f code/mine/tokens.awk -f code/mine/private.awk \
    flags "${name%.c}" "$folder/mine.c" "${mine%/*}/"
}

# A limit on memory, a preloaded library or a tracer each stop the
# sanitizers. So it takes a trial to know, every time.
sanitizers_run() {
  probe=$BUILD/practice/probe-$(echo "$CC $SANITIZE" | cksum | tr -d ' ')
  if [ ! -x "$probe" ]; then
    # shellcheck disable=SC2086 # lists of words
    echo 'int main(void) { return 0; }' | $CC $SANITIZE -x c - -o "$scratch/probe" &&
      mv "$scratch/probe" "$probe"
  fi
  "$probe"
}

get_testing_kit() {
  noted='-include tests/support/noted_needs.h'
  if (sanitizers_run) >/dev/null 2>&1; then
    # Without object-size, an overrun gets AddressSanitizer's clearer report.
    # With frame pointers, a leak is traced through the book's functions.
    get_kit sanitized "$SANITIZE -fno-sanitize=object-size -fno-omit-frame-pointer $noted"
  else
    echo "The sanitizers can't run here, so overruns and leaks may go unseen."
    get_kit plain "-O1 -g $noted"
  fi
}
