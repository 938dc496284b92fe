#!/bin/sh
# Shows how far the learner has come through the book, and what is next.
set -eu
. code/practice/chapter.sh

# What is next is the first chapter that is half done. Failing that, it is
# the one after the last that is done, since a reader may skip some.
half_done='' following='' finished=0 total=0
for each in $(all_chapters); do
  choose "${each%%-*}"
  total=$((total + 1))
  if ! is_begun; then
    standing=-
    : "${following:=$number}"
  elif is_done; then
    standing='done'
    finished=$((finished + 1))
    following=''
  else
    standing="$passing of $asked; next is $next_function"
    [ -n "$asked" ] || standing="doesn't build yet"
    : "${half_done:=$number}"
  fi
  [ "$standing" != - ] || : "${skipped:=$number}"
  printf '  %s  %-26s %s\n' "$number" "$title" "$standing"
done

echo
next=${half_done:-${following:-${skipped:-}}}
if [ -z "$next" ]; then
  echo "You have written the whole book. For a judge: make submit MINE=1"
else
  choose "$next"
  echo "$finished of $total done. Next: $text, and make practice-$next"
fi
