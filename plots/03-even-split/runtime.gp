set title "Rescanning grows with the square; the gap table is linear"
set xlabel "runs on an alternating board"
@size_axis
@time_axis
set xrange [8:1.3e6]
plot "runtime.csv" using (x("rescanning")):@time lt 2 title "rescanning", \
     "" using (x("gap table")):@time lt 1 title "gap table"
