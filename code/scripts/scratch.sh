# shellcheck shell=sh
# Gives a script the folder $scratch, which goes when the script ends. It
# is under build/, so that moving a finished file into place is one step:
# an interruption leaves the old file or the new one, and never a part.
mkdir -p build
scratch=$(mktemp -d build/scratch.XXXXXX)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT TERM
