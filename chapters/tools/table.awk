# Turns some rows of a runtime.csv or win-rate.csv into a Markdown table:
#
#   awk -v head='Letters' -v at='100 1000' -f table.awk runtime.csv
#
# It has a line for each size in `at`, and a column for each series; or,
# with -v series='a,b', for just those. With -v turn=1, the series go down
# and the sizes across. -v unit=letters puts that word after each size.

BEGIN { FS = "," }

function with_commas(number,    text) {
  text = sprintf("%.0f", number)
  while (match(text, /[0-9][0-9][0-9][0-9](,|$)/))
    text = substr(text, 1, RSTART) "," substr(text, RSTART + 1)
  return text
}

function duration(time,    unit, step) {
  split("ns µs ms s", unit, " ")
  for (step = 1; time >= 999.5 && step < 4; step++) time /= 1000
  return sprintf(time < 9.95 ? "%.1f %s" : "%.0f %s", time, unit[step])
}

function cell(row, column,    name, size) {
  name = turn ? row : column
  size = turn ? column : row
  if (name == 0) return size == 0 ? head : with_commas(sizes[size]) (unit == "" ? "" : " " unit)
  if (size == 0) return names[name]
  return (names[name], sizes[size]) in data ? data[names[name], sizes[size]] : "–"
}

/^#/ || $1 == "series" { next }

!($1 in seen) { seen[$1] = 1; found = found (found == "" ? "" : ",") $1 }

{ data[$1, $2] = NF == 3 ? duration($3) : sprintf("%.1f%%", 100 * $3 / $4) }

END {
  name_count = split(series == "" ? found : series, names, ",")
  size_count = split(at, sizes, " ")
  rows = turn ? name_count : size_count
  columns = turn ? size_count : name_count
  for (row = 0; row <= rows; row++) {
    for (column = 0; column <= columns; column++) printf "| %s ", cell(row, column)
    print "|"
    if (row > 0) continue
    printf "%s", turn ? "|:--" : "|--:"
    for (column = 1; column <= columns; column++) printf "|--:"
    print "|"
  }
}
