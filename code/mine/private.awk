# Usage: awk -f tokens.awk -f private.awk MODE NN-name/MODULE FILE.c FOLDER/
# A learner writes each module alone, so two of them may use one name for
# two things. This ends each name that the file declares for itself with
# its chapter's number, as in longest_03. Their own headers are in FOLDER.
#
#   text   prints the file so renamed, to be joined with others
#   flags  prints -D flags that rename the helpers that lack `static`

function is_name(i) {
  return token[i] ~ /^[A-Za-z]/ || token[i] ~ /^_[a-z]/
}

function is_tag(i) {
  return token[i - 1] ~ /^(struct|union|enum)$/
}

# As `name` in (*name)(int).
function is_pointer_name(i) {
  return token[i - 1] == "*" && token[i - 2] == "(" && token[i + 1] ~ /^(\[|[()])$/
}

# Whether a name, within a declaration, is the thing declared.
function is_declarator(i) {
  if (brackets == 1) return is_pointer_name(i)
  if (brackets > 0) return 0
  if (token[i + 1] == "(") return token[i + 2] != "*" && !(token[i] in macro)
  return token[i + 1] ~ /^(\[|[=;,:]|__attribute__)$/
}

function keep_private(name, is_external) {
  if (header ~ "\n[A-Za-z][^(\n]*[ *]" name "[(]") return # the module's own
  private[name] = 1
  if (is_external) flags = flags " -D" name "=" name suffix
}

function note_name(i,    kind) {
  kind = inside[depth]
  if (is_tag(i)) {
    if (token[i + 1] == "{" && header !~ "struct " token[i] "[ ;]") private_tag[token[i]] = 1
  } else if (kind == "enum") {
    if (token[i - 1] ~ /^[{,]$/ && brackets == 0 && !in_function) keep_private(token[i])
  } else if (kind != "" && kind != "{") is_member[i] = is_declarator(i)
  else if (depth == 0 && !in_value && is_declarator(i)) {
    if (storage ~ /static|typedef/) keep_private(token[i])
    else if (token[i + 1] == "(") declared = token[i] # private if a body follows
    else if (storage != "extern") keep_private(token[i], 1)
  }
}

function open_brace(i) {
  if (depth == 0 && !in_value && token[i - 1] == ")") {
    in_function = 1
    if (declared != "") keep_private(declared, 1)
  }
  outer_brackets[++depth] = brackets
  brackets = 0
  inside[depth] = is_tag(i) ? token[i - 1] : is_tag(i - 1) ? token[i - 2] : "{"
}

function end_declaration() {
  storage = declared = ""
  in_value = in_function = 0
}

function note_token(i,    word) {
  word = token[i]
  if (word == "{") open_brace(i)
  else if (word == "}") {
    brackets = outer_brackets[depth--]
    if (depth == 0 && in_function) end_declaration()
  } else if (word == "(" || word == "[") brackets++
  else if (word == ")" || word == "]") brackets--
  else if (depth == 0 && brackets == 0 && word ~ /^(static|typedef|extern)$/) storage = word
  else if (is_name(i)) note_name(i)
  else if (depth == 0 && brackets == 0) {
    if (word == ";") end_declaration()
    else if (word == "=" || word == ",") in_value = word == "="
  }
}

function is_renamed(i) {
  if (is_tag(i)) return token[i] in private_tag
  return token[i] in private && !is_member[i] && token[i - 1] !~ /^(\.|->|#)$/
}

BEGIN {
  suffix = "_" substr(ARGV[2], 1, 2)
  header = text_of("code/" ARGV[2] ".h")
  count = read_tokens(ARGV[3], ARGV[4])
  depth = 0
  for (i = 1; i <= count; i++)
    if (!in_directive[i]) note_token(i)
    else if (token[i - 1] == "define") macro[token[i]] = 1
  if (ARGV[1] == "flags") print flags
  else
    for (i = 1; i <= count + 1; i++)
      printf "%s", before[i] token[i] (is_renamed(i) ? suffix : "")
}
