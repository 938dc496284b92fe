# Fails on inline math in these Markdown files that GitHub would show as
# plain text: a formula whose dollar sign touches a letter or a digit
# outside it, as in $n$th.

FNR == 1 { fenced = in_math = 0 }

/^[> ]*```/ { fenced = !fenced }

/^$/ { in_math = 0 }

!fenced && !/^<!-- / {
  line = $0
  gsub(/`[^`]*`|\\\$/, " ", line)
  count = split(line, piece, "[$]")
  for (i = 1; i <= count; i++) {
    if (i > 1) in_math = !in_math
    if (in_math) continue
    if ((i > 1 && piece[i] ~ /^[A-Za-z0-9]/) || (i < count && piece[i] ~ /[A-Za-z0-9]$/)) {
      printf "%s:%d: GitHub won't render a formula that touches a word\n", FILENAME, FNR
      failed = 1
    }
  }
}

END { exit failed }
