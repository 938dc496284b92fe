# Turns a statement into plain text. It knows only the LaTeX that ours use.
s/\\problemname{\([^}]*\)}/\1/
s/\\section\*{\([^}]*\)}/\1:/
s/\\texttt{\([^}]*\)}/\1/g
s/\\le/<=/g
s/\\ge/>=/g
s/\\,/,/g
s/\$//g
