#!/bin/sh
# Tests the chapter that the learner is working on, again at every save.
set -eu
. code/scripts/scratch.sh
. code/practice/chapter.sh
export PRACTICE_WATCH=1

# The shell can't wait for a key and a save at once, so a child waits for Enter.
exec 3<&0
while read -r _; do : >"$scratch/enter"; done <&3 &
listener=$!
trap 'kill "$listener" 2>/dev/null || true; exit 0' INT TERM HUP PIPE

# A line for each chapter that is begun: its number, and its files' checksum.
snapshot() {
  for each in "$PRACTICE"/[0-9][0-9]-*; do
    name=${each##*/}
    [ ! -d "code/$name" ] || echo "${name%%-*} $(cat "$each"/*.[ch] 2>/dev/null | cksum)"
  done
}

# The chapter saved last, or the first after it that isn't done.
current_chapter() {
  # shellcheck disable=SC2012 # only ls sorts by time
  latest=$(ls -t "$PRACTICE"/[0-9][0-9]-*/*.c 2>/dev/null |
    sed -n '1s|.*/\([0-9][0-9]\)-[^/]*/[^/]*$|\1|p')
  for each in $(all_chapters); do
    [ "${each%%-*}" -ge "${latest:-0}" ] || continue
    choose "${each%%-*}"
    is_done || break
  done
  echo "$number"
}

show() {
  [ ! -t 1 ] || printf '\033[H\033[2J'
  advice='Ctrl-C stops.'
  choose "$1"
  if is_begun; then
    sh code/practice/practice.sh "$1" &&
      advice="Enter goes on to the next chapter. $advice"
  else
    sh code/practice/practice.sh "$1" | sed '$d'
  fi
  printf '\nWatching %s/ for a save. %s\n' "$PRACTICE" "$advice"
}

go_on() {
  rm -f "$scratch/enter"
  choose "$(current_chapter)"
  if is_begun; then seen=$(snapshot) && show "$number"; else show "$number" && seen=$(snapshot); fi
}

go_on
while sleep 0.2; do
  [ ! -e "$scratch/enter" ] || go_on
  now=$(snapshot)
  saved=$(echo "$now" | grep -vxF "$seen" | sed -n '1s/ .*//p')
  [ -n "$saved" ] || continue
  # An editor may empty the file just before it writes it.
  choose "$saved"
  is_begun || continue
  seen=$now
  show "$saved"
done
