set title "Trying each move is quadratic; lone records are linear"
set xlabel "letters on a random board"
@time_axis
@size_axis
set key inside bottom right
set autoscale xfix
set offsets graph 0.03, graph 0.03, 0, 0
plot "runtime.csv" using (x("lone records")):@time title "lone records", \
     "" using (x("trying each move")):@time title "trying each move"
