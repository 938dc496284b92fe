# Usage: awk -f join.awk MAIN.c
# Joins a judge's main, and all of the book's code that it includes, into
# one C file: system headers, then our headers, then their sources.

function exists(path,    line, found) {
  found = (getline line < path) > 0
  close(path)
  return found
}

# Adds a file to the headers or the sources, after all that it includes.
function take(path,    line, text, part) {
  if (path in taken) return
  taken[path] = 1
  while ((getline line < path) > 0) {
    if (line ~ /^#include </) {
      if (!(line in taken)) standard = standard line "\n"
      taken[line] = 1
    } else if (split(line, part, "\"") == 3 && line ~ /^#include/) {
      take("code/" part[2])
    } else if (line !~ /^#(ifndef|define) .*_H$/) {
      if (path ~ /\.h$/) sub(/^static inline /, "", line) # or clang would warn of unused ones
      text = text line "\n"
    }
  }
  close(path)
  if (path ~ /\.h$/) sub(/#endif\n$/, "", text) # the include guard's
  text = "\n// ==== " path "\n\n" text
  if (path ~ /\.h$/) {
    headers = headers text
    sub(/h$/, "c", path)
    if (!(path in taken) && exists(path)) wanted[++wanted_count] = path
  } else if (path == ARGV[1]) main = text
  else sources = sources text
}

BEGIN {
  take(ARGV[1])
  for (i = 1; i <= wanted_count; i++) take(wanted[i])
  whole = standard headers sources main
  gsub(/\n\n\n+/, "\n\n", whole)
  print "// From Two Games on a String, joined by `make submit`.\n"
  print "#define NDEBUG // no time is spent on checking contracts\n"
  printf "%s", whole
}
