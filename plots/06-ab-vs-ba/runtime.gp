set title "Without a memo, a few more letters multiply the work"
set xlabel "letters in the row: a board and its twin"
set xrange [*<4:32<*]
set xtics 6, 4
@time_axis
set ylabel "time for one row"
plot "runtime.csv" using (x("no memo")):@time title "search without a memo", \
     "" using (x("memo")):@time title "search with a new memo"
