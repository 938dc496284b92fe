# Usage: awk -f bundle.awk MODULE.js
# Joins a module and all that it imports into one classic script, since a
# page opened from a file can't load modules. They come to share one scope,
# where a name that is declared twice is a syntax error.

function bundle(file,    line, folder, importing, quoted, body) {
  if (file in seen) return
  seen[file] = 1
  folder = file
  sub(/[^\/]*$/, "", folder)
  while ((getline line < file) > 0) {
    if (line ~ /^import /) importing = 1
    if (!importing) {
      sub(/^export /, "", line)
      body = body line "\n"
    } else if (line ~ /from "\.\/.*";$/) {
      split(line, quoted, "\"")
      bundle(folder substr(quoted[2], 3))
      importing = 0
    }
  }
  if (body == "") {
    print "bundle.awk: can't read " file | "cat >&2"
    exit 1
  }
  print body
}

BEGIN {
  print "\"use strict\";\n{"
  bundle(ARGV[1])
  print "}"
}
