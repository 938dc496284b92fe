# Usage: awk -v names='A B' -f without.awk MODULE.c
# Prints one of the book's modules without the functions named.

/^[A-Za-z].*\(/ {
  name = $0
  sub(/\(.*/, "", name)
  sub(/.*[ *]/, "", name)
  dropping = index(" " names " ", " " name " ") > 0
}

!dropping { print }

/^[^ ].*}$/ || /^}/ { dropping = 0 }
