set title "The criterion takes time in proportion to the board"
set xlabel "letters on the board"
stats "runtime.csv" using 2 nooutput
set xrange [STATS_min / 1.3 : STATS_max * 1.3]
@time_axis
@size_axis
plot "runtime.csv" using (x("table")):@time title "interval table" linetype 2, \
     "" using (x("criterion")):@time title "criterion" linetype 1
