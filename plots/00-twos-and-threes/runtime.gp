set title "A memo moves the wall, but the wall remains"
set xlabel "letters on a lost board"
set xrange [3:63]
set xtics 6, 6
@time_axis
set yrange [1e-8:10]
plot "runtime.csv" using (x("no memo")):@time title "search without a memo", \
     "" using (x("memo")):@time title "search with a memo"
