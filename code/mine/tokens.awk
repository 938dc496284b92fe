# Reads a C file as tokens, for private.awk. Token i is token[i]; the blanks
# and comments before it are before[i]; and in_directive[i] says if it is
# part of a # line.

function text_of(path,    line, text) {
  while ((getline line < path) > 0) text = text line "\n"
  close(path)
  sub(/^\357\273\277/, "", text) # a byte-order mark
  gsub(/\r\n?/, "\n", text)
  return text
}

# A learner's own headers are put in place, as part of their file.
function with_own_headers(path, folder,    lines, count, i, part, text, own) {
  if (path in included) return "\n"
  included[path] = 1
  count = split(text_of(path), lines, "\n")
  for (i = 1; i < count; i++) {
    own = ""
    if (lines[i] ~ /^[ \t]*#[ \t]*include[ \t]*"/ && lines[i] !~ /code\//) {
      split(lines[i], part, "\"")
      if (text_of(folder part[2]) != "") own = with_own_headers(folder part[2], folder)
    }
    if (lines[i] !~ /^#(pragma once|line )/) text = text (own != "" ? own : lines[i] "\n")
  }
  return text
}

# The length of the blank or the comment that starts the text, or 0.
function blank_length(text,    end) {
  if (substr(text, 1, 2) != "/*")
    return match(text, /^([ \t\f\n]|\\\n|\/\/[^\n]*)/) ? RLENGTH : 0
  end = index(substr(text, 3), "*/")
  return end ? end + 3 : length(text)
}

function token_length(text) {
  if (match(text, /^([A-Za-z_0-9]+|->|#[ \t]*include[^\n\/]*(\/[^\/*][^\n\/]*)*)/) ||
      match(text, /^"([^"\\\n]|\\.)*"/) || match(text, /^'([^'\\\n]|\\.)*'/))
    return RLENGTH
  return 1
}

# Returns the number of tokens. What follows the last is in `before` too.
function read_tokens(path, folder,    text, count, size, directive) {
  for (text = with_own_headers(path, folder); text != ""; text = substr(text, size + 1)) {
    if ((size = blank_length(text)) > 0) {
      before[count + 1] = before[count + 1] substr(text, 1, size)
      if (substr(text, 1, 1) == "\n") directive = 0
    } else {
      token[++count] = substr(text, 1, size = token_length(text))
      if (token[count] ~ /^#/) directive = 1
      in_directive[count] = directive
    }
  }
  return count
}
