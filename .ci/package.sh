#!/bin/sh
# From the archive, and from a clone: build, test and install; then delete
# the source and solve both samples. Both work in a path with spaces, one
# with each compiler, and not as root.
set -eu
work=$(mktemp -d "/tmp/abgames package.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 130' HUP INT PIPE TERM

as_user() {
  if [ "$(id -u)" = 0 ]; then
    chown -R nobody "$work"
    runuser -u nobody -- "$@"
  else
    "$@"
  fi
}

# Usage: try FOLDER COMPILER
try() {
  mkdir -p "$1/practice" && echo mine >"$1/practice/mine.c"
  as_user make -C "$1" BUILD=build -j2 CC="$2" test install DESTDIR="$work/root" PREFIX="/my tools" \
    >"$work/log" 2>&1 || { tail -n 40 "$work/log"; exit 1; }
  as_user make -C "$1" BUILD=build clean
  [ "$(cat "$1/practice/mine.c")" = mine ]
  rm -rf "$1"
  tool="$work/root/my tools/bin/abgames"
  printf '9\nABAABBBAA\n' >"$work/in"
  "$tool" twos solve <"$work/in" >"$work/out"
  "$tool" twos check "$work/in" "$work/out"
  [ "$(printf '2\n5\nABAAB\n5\nAABBA\n' | "$tool" abba solve | xargs)" = "Abel Bart" ]
  grep -q 'GAME stress' "$work/root/my tools/share/man/man1/abgames.1"
  make uninstall DESTDIR="$work/root" PREFIX="/my tools"
  [ -z "$(find "$work/root" -type f)" ]
}

tar -xzf "$(make -s dist)" -C "$work"
try "$work"/abgames-* gcc
git clone -q "file://$PWD" "$work/clone"
try "$work/clone" clang
