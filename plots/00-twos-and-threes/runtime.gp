set title "A memo moves the wall, but the wall remains"
set xlabel "letters on a lost board"
set xrange [0:*]
@time_axis
plot "runtime.csv" using (x("no memo")):@time title "search without a memo", \
     "" using (x("memo")):@time title "search with a memo"
