# Shows processes.csv as a Markdown table. With -v only=REGEX, it shows just
# the programs that match.
BEGIN { FS = "," }

/^# Machine: / { machine = substr($0, 12); next }

$1 == "program" {
  print "| Program | Input | Time | Against `wc -l` | Memory |"
  print "|:--|:--|--:|--:|--:|"
  next
}

$1 ~ only {
  if ($1 !~ /^chapter/) $1 = "`" $1 "`"
  sub(/ 100000000$/, ", 10⁸ letters", $2)
  sub(/ 1000000$/, ", 10⁶ letters", $2)
  sub(/000 boards/, ",000 boards", $2)
  printf "| %s | %s | %s ms | %.1f× | %.0f MB |\n", $1, $2,
    sprintf($3 < 10 ? "%.1f" : "%.0f", $3), $4, $5
}

END { print "\nMeasured on: " machine "." }
