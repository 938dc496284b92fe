# shellcheck shell=sh
# The build folder, $BUILD. A folder that is made here gets a mark, and
# `make clean` deletes no other, whatever BUILD may name.
BUILD=${BUILD:-build}
build_mark='# Made by make, and deleted by make clean.'

# Marks a folder that is new or empty. The mark also hides it from git.
claim_folder() {
  [ -d "$(dirname "$1")" ] || claim_folder "$(dirname "$1")" || return
  [ -d "$1" ] || mkdir -p "$1" || return
  [ -n "$(ls -A "$1")" ] || printf '%s\n*\n' "$build_mark" >"$1/.gitignore"
}

make_build_folder() {
  if [ -d "$BUILD" ] && [ ! -w "$BUILD" ]; then
    echo "You can't write in $BUILD/. If sudo made it, run 'sudo make clean'." >&2
    return 1
  fi
  [ -e "$BUILD/.gitignore" ] || claim_folder "$BUILD"
}

delete_build_folder() {
  if [ "$BUILD" != build ] && [ -e "$BUILD" ] &&
    ! grep -qsxF "$build_mark" "$BUILD/.gitignore"; then
    echo "$BUILD held files before make used it, so it is left alone." >&2
    return 1
  fi
  echo "rm -rf $BUILD"
  rm -rf "$BUILD"
}
