# shellcheck shell=sh
# Gives a script the folder $scratch, under $BUILD, which goes however the
# script ends; and a safe way to move finished files out of it.
. code/scripts/folder.sh
make_build_folder || exit
scratch=$(mktemp -d "$BUILD/scratch.XXXXXX") || exit
landing=
trap 'rm -rf "$scratch" ${landing:+"$landing"}' EXIT
trap 'exit 130' HUP INT PIPE TERM

# Usage: deliver FOLDER FILE... Puts the files in the folder. They are all
# copied to its disk before any is renamed into place. So a full disk
# leaves the old files, and an interruption never leaves part of one.
deliver() {
  destination=$1
  shift
  landing=$(mktemp -d "$destination/.landing.XXXXXX") &&
    cp "$@" "$landing" && mv -f "$landing"/* "$destination" && rmdir "$landing"
}
