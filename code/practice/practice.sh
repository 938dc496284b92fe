#!/bin/sh
# Usage: practice.sh NN... Begins each of these chapters, or tests it.
set -eu
. code/practice/chapter.sh

# `git clean` deletes ignored files, but spares a repository of their own.
protect() {
  [ -e "$PRACTICE/.git/HEAD" ] || ! git check-ignore -q "$PRACTICE" 2>/dev/null ||
    git -c init.defaultBranch=main init -q --template= "$PRACTICE"
}

status=0
for number in "$@"; do
  choose "$number"
  if is_begun; then step=lesson; else step=begin; fi
  [ ! -d "$PRACTICE" ] || protect
  sh "code/practice/$step.sh" "$number" || status=$?
done
[ ! -d "$PRACTICE" ] || protect
exit "$status"
