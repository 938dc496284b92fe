# Copies a Markdown file, rewriting what stands between a directive and
# the next "<!-- end -->". Paths and commands start at the project's root.
#
#   <!-- listing FILE NAME... -->  C functions or types, by name
#   <!-- run COMMAND -->           the command and what it prints
#   <!-- insert COMMAND -->        what it prints, as Markdown
#
# `root` is the way from the file to the project's root, such as "../".
# If `only` names chapters, just the directives that use their plots are done.

function fail(message) {
  printf "%s:%d: %s\n", FILENAME, FNR, message | "cat >&2"
  failed = 1
}

# Prints a command's output, and returns how many lines that was. A
# closing line carries its exit status, which awk can't otherwise learn.
function pour(command,    whole, line, lines) {
  whole = "(" command ") </dev/null 2>&1; echo \"@exit $?\""
  while ((whole | getline line) > 0 && line !~ /@exit [0-9]+$/) {
    sub(/ +$/, "", line)
    print line
    lines++
  }
  close(whole)
  if (line != "@exit 0") fail("'" command "' ended with '" line "'")
  return lines
}

function is_wanted(    count, chapters) {
  for (count = split(only, chapters, " "); count > 0; count--)
    if (index($0, "plots/" chapters[count] "/")) return 1
  return only == ""
}

function listing(    i, lines) {
  print "```c"
  for (i = 4; i < NF; i++) {
    if (i > 4) print ""
    lines += (i > 4) + pour("awk -v name=" $i " -f chapters/tools/cut.awk " $3)
  }
  print "```"
  print ""
  print "<sub>[" $3 "](" root $3 ")</sub>"
  print ""
  if (lines > 30) fail("this listing has " lines " lines; 30 is the most")
}

inside && $0 != "<!-- end -->" {
  if ($0 ~ /^<!-- (listing|run|insert) /) fail("no <!-- end --> before this")
  next
}

{ inside = 0; print }

/^```/ { fenced = !fenced }

!fenced && /^<!-- (listing|run|insert) .* -->$/ && is_wanted() {
  inside = 1
  command = substr($0, length($2) + 7, length($0) - length($2) - 10)
  if ($2 == "listing") listing()
  if ($2 == "insert") { print ""; pour(command); print "" }
  if ($2 == "run") {
    print "```console\n$ " command
    pour(command)
    print "```"
  }
}

END {
  if (inside) fail("no <!-- end --> after the last directive")
  exit failed
}
