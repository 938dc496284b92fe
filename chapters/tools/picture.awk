# Usage: awk -f picture.awk FILE.svg
# Fails unless the picture is whole: one <svg> that holds something, with
# every tag closed in the order that it was opened.

BEGIN { RS = "<" }

NR == 1 || /^[?!]/ { next }

!/>/ { broken = 1 }

{
  name = $1
  sub(/^\//, "", name)
  sub(/[\/>].*/, "", name)
  if (/^\//) broken += depth == 0 || open[depth--] != name
  else {
    broken += (depth == 0) != (name == "svg")
    tags++
    if (!/^[^>]*\/>/) open[++depth] = name
  }
}

END {
  if (!broken && depth == 0 && tags > 1) exit
  print ARGV[1] " is empty or cut short"
  exit 1
}
