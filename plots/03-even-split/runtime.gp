set title "Rescanning grows with the square; the gap table is linear"
set xlabel "runs on an alternating board"
stats "runtime.csv" using 2 nooutput
set xrange [STATS_min / 1.3 : STATS_max * 1.3]
@size_axis
@time_axis
plot "runtime.csv" using (x("rescanning")):@time lt 2 title "rescanning", \
     "" using (x("gap table")):@time lt 1 title "gap table"
