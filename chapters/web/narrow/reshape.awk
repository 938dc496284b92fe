# Usage: awk -f reshape.awk style.gp CHART.gp
# Joins the two, breaks a long title or label in the middle, and leaves the key
# below the chart, where a narrow one has room for it.

function broken(title,    at) {
  if (length(title) <= 40) return title
  for (at = int(length(title) / 2) - 2; at < length(title); at++)
    if (substr(title, at, 1) == " ")
      return substr(title, 1, at - 1) "\\n" substr(title, at + 1)
  return title
}

FNR != NR && /^set key (inside|maxrows)/ { next }

/^set (multiplot title|title|xlabel) "/ && match($0, /"[^"]*"/) {
  $0 = substr($0, 1, RSTART - 1) broken(substr($0, RSTART, RLENGTH)) substr($0, RSTART + RLENGTH)
}

{ print }
