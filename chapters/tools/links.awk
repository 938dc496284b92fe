# Checks that each link and image in these Markdown files leads to a file
# in the project, and to a heading if it names one.

function anchor(heading) {
  heading = tolower(heading)
  sub(/^#+ /, "", heading)
  gsub(/[^a-z0-9 _-]/, "", heading)
  gsub(/ /, "-", heading)
  return heading
}

function has_heading(file, wanted,    line, found) {
  file = "./" file # a name of its own, in case awk is reading it already
  while ((getline line < file) > 0)
    if (line ~ /^#+ / && anchor(line) == wanted) found = 1
  close(file)
  return found
}

function leads_somewhere(target,    part, folder, file) {
  if (target ~ /^https?:/) return 1
  split(target, part, "#")
  folder = FILENAME
  sub(/[^\/]*$/, "", folder)
  file = part[1] == "" ? FILENAME : folder part[1]
  if (system("test -e '" file "'") != 0) return 0
  return part[2] == "" || has_heading(file, part[2])
}

/^ *```/ { fenced = !fenced }

!fenced {
  rest = $0
  gsub(/`[^`]*`/, "", rest)
  while (match(rest, /\]\([^)]*\)/)) {
    target = substr(rest, RSTART + 2, RLENGTH - 3)
    rest = substr(rest, RSTART + RLENGTH)
    if (leads_somewhere(target)) continue
    printf "%s:%d: broken link to %s\n", FILENAME, FNR, target
    failed = 1
  }
}

END { exit failed }
