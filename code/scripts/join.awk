# Usage: awk -f join.awk MAIN.c
# Joins a judge's main, and all of the book's code that it includes, into
# one C file: system headers, then our headers, then their sources. Each
# header brings the source of the same name. A system header under an #if
# stays where it is.
#
# With -v instead=DIR, a learner's DIR/PATH takes the place of PATH.

function exists(path,    line, found) {
  found = (getline line < path) > 0
  close(path)
  return found
}

function tidy_path(path) {
  while (sub(/\/\.\//, "/", path) || sub(/[^\/.][^\/]*\/\.\.\//, "", path)) continue
  return path
}

# The file that an #include in `from` means, or "" for a system header.
function find(line, from,    part, folder, count, i, path) {
  split(line, part, /["<>]/)
  sub(/\/[^\/]*$/, "", from)
  count = split((line ~ /include[ \t]*"/ ? from : "") " code", folder, " ")
  for (i = 1; i <= count; i++) {
    path = tidy_path(folder[i] "/" part[2])
    if (path in taken || exists(path)) return path
  }
  return ""
}

# Reads a file into `lines`, without its include guard. Returns their number.
function read(path, lines,    count, line, guard) {
  while ((getline line < path) > 0) {
    if (path ~ /\.h$/ && !guard && line ~ /^#ifndef .*_H$/) guard = getline line < path
    else lines[++count] = line
  }
  close(path)
  while (guard && count > 0 && lines[count--] !~ /^#endif/) continue
  return count
}

function hoist(line, is_first) {
  if (line in taken) return
  taken[line] = 1
  standard = is_first ? line "\n" standard : standard line "\n"
}

# A source's macros end with it, as they would if it were compiled alone.
function undefine(line) {
  if (!sub(/^[ \t]*#[ \t]*define[ \t]+/, "", line)) return ""
  sub(/[^A-Za-z_0-9].*/, "", line)
  return "#undef " line "\n"
}

# The file's text, once all that it includes has been taken.
function text_of(path, source,    lines, count, i, line, depth, header, text, ending) {
  count = read(source, lines)
  for (i = 1; i <= count; i++) {
    line = lines[i]
    depth += (line ~ /^[ \t]*#[ \t]*if/) - (line ~ /^[ \t]*#[ \t]*endif/)
    if (line ~ /^[ \t]*#[ \t]*include/) {
      if ((header = find(line, path)) != "") take(header)
      else if (depth > 0) text = text line "\n"
      else hoist(line)
    } else if (depth == 0 && line ~ /^#define _[A-Z_]*_SOURCE/) hoist(line, 1)
    else {
      text = text line "\n"
      if (path ~ /\.c$/ && path != ARGV[1]) ending = ending undefine(line)
    }
  }
  return text ending
}

# Adds a file to the headers or the sources.
function take(path,    source, text) {
  if (path in taken) return
  taken[path] = 1
  source = instead != "" && exists(instead "/" path) ? instead "/" path : path
  text = text_of(path, source)
  text = "\n// ==== " path (source == path ? "" : ", written by the reader") "\n\n" text
  if (path ~ /\.h$/) {
    headers = headers text
    sub(/h$/, "c", path)
    if (!(path in taken) && exists(path)) wanted[++wanted_count] = path
  } else if (path == ARGV[1]) main = text
  else sources = sources text
}

BEGIN {
  if (!exists(ARGV[1])) {
    print "join.awk: can't read " ARGV[1] | "cat >&2"
    exit 1
  }
  take(ARGV[1])
  for (i = 1; i <= wanted_count; i++) take(wanted[i])
  whole = standard headers sources main
  gsub(/\n\n\n+/, "\n\n", whole)
  print "// From Two Games on a String, joined by `make submit`."
  print "// On the judge, choose C as the language: this is not C++.\n"
  if (standard !~ /_DEFAULT_SOURCE/) print "#define _DEFAULT_SOURCE 1"
  print "#define NDEBUG // no time is spent on checking contracts"
  print "#pragma GCC diagnostic ignored \"-Wunused-function\" // of the headers'\n"
  printf "%s", whole
}
