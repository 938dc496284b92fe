set title "Trying each move is quadratic; lone records are linear"
set xlabel "letters on the board"
@time_axis
@size_axis
set key inside bottom right
set xrange [7:1.4e6]
plot "runtime.csv" using (x("lone records")):@time title "lone records", \
     "" using (x("trying each move")):@time title "trying each move"
