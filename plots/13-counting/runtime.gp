set title "Trying every board doubles with each letter; counting doesn't"
set xlabel "letters on the board"
@time_axis
set ylabel "time to count Abel's wins"
set autoscale xfix
set offsets 2, 2, 0, 0
set xtics 8
plot "runtime.csv" using (x("trying every board")):@time title "trying every board", \
     "" using (x("counting")):@time title "counting"
