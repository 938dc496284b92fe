# Usage: awk -f ranges.awk SCRIPT.gp...
# A reader who widens a range in measure.c must see more in the chart. So
# no script may end its x axis, or an axis of time, at a fixed number. It
# may start one at 0, or ask for at least some range: [*<3:63<*]. Where
# the data can never pass a number, a comment on the line must say why.

function is_fixed(end) {
  return end ~ /^ *[-+]?[.0-9][-+.0-9e]* *$/
}

FNR == 1 { axes = FILENAME ~ /runtime[^\/]*$/ ? "[xy]" : "x" }

/@time_axis/ { axes = "[xy]" }

/@rate_axis/ { axes = "x" }

!/#/ && match($0, "(set +" axes "r(ange)?|plot) *[[][^:]*:[^],]*[]]") {
  split(substr($0, RSTART, RLENGTH), part, /\[|:|\]/)
  if (!is_fixed(part[3]) && !(is_fixed(part[2]) && part[2] + 0 != 0)) next
  printf "%s:%d: this fixed range could hide data\n", FILENAME, FNR
  failed = 1
}

END { exit failed }
