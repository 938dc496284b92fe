# Usage: awk -f beside.awk CHART.gp
# Rewrites a chart's script to draw the learner's lines beside the book's.
# Each line of runtime.csv or win-rate.csv gets a twin of the same colour,
# from runtime-yours.csv or win-rate-yours.csv: dotted, with rings.

# The chart's own key may have no room to spare.
BEGIN {
  RING = " pointtype 6 pointsize 1.1"
  print "set label 999 'yours: dotted, with big rings' font ',12' at screen 0.03,0.965" \
    " front point" RING " offset 0.7,-0.22"
}

# Cuts the text at each `mark` that is outside all quotes and brackets.
function cut(text, mark, pieces,    count, at, c, quote, depth) {
  split("", pieces)
  count = 1
  for (at = 1; at <= length(text); at++) {
    c = substr(text, at, 1)
    if (quote != "") quote = c == quote ? "" : quote
    else if (c == "#") break
    else if (c == "\"" || c == "'") quote = c
    else depth += (c == "(" || c == "[") - (c == ")" || c == "]")
    if (c != mark || quote != "" || depth > 0) pieces[count] = pieces[count] c
    else if (pieces[count] != "") count++
  }
  return count
}

# gnuplot numbers a plot's lines to colour them, and so does `nth` here. So
# a line that has no twin still takes a turn.
function twin(clause,    word, count, at, loop, using, style, colour, type) {
  count = cut(clause, " ", word)
  for (at = 1; word[at] == "for"; at += 2) loop = loop "for " word[at + 1] " "
  if (word[at] ~ /^["'].+["']$/) file = substr(word[at], 2, length(word[at]) - 2)
  for (type = "nth"; at < count; at++)
    if (word[at] == "using") using = word[at + 1]
    else if (word[at] == "with") style = word[at + 1]
    else if (word[at] ~ /^(lt|linetype)$/) type = word[at + 1]
    else if (word[at] ~ /^(lc|linecolor)$/)
      colour = " linecolor " (word[at + 1] == "rgb" ? word[at + 2] : word[at + 1])
  type = " linetype (nth = nth + 1, " type ")"
  if (using == "" || file !~ /^(runtime|win-rate)\.csv$/ ||
      style !~ /^(lines|points|linespoints|yerrorlines|yerrorbars)?$/)
    return loop "NaN" type " notitle"
  return loop "\"" substr(file, 1, length(file) - 4) "-yours.csv\" using " using \
    " with " (style ~ /^(points|yerror)/ ? style : "linespoints") type colour \
    " linewidth 1.5 dashtype 3" RING " notitle"
}

sub(/\\$/, "") { line = line $0; next }

{ $0 = line $0; line = "" }

!sub(/^ *plot /, "") { print; next }

{
  count = cut($0, ",", clauses)
  printf "nth = 0\nplot "
  for (i = 1; i <= count; i++) printf "%s, ", clauses[i]
  for (i = 1; i <= count; i++) printf "%s%s", twin(clauses[i]), (i < count ? ", " : "\n")
}
