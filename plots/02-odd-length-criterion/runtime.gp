set title "The criterion takes time in proportion to the board"
set xlabel "letters on the board"
@time_axis
@size_axis
set xrange [7:1.5e6]
set yrange [1e-8:10]
plot "runtime.csv" using (x("table")):@time title "interval table" linetype 2, \
     "" using (x("criterion")):@time title "criterion" linetype 1
