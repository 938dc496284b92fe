set title "Records and reductions both take linear time"
set xlabel "letters on the board"
@time_axis
@size_axis
set autoscale xfix
set offsets graph 0.03, graph 0.03, 0, 0
set key inside top left
plot "runtime.csv" using (x("records (random)")):@time linewidth 5 pointsize 1 title "records, random", \
     "" using (x("records (two runs)")):@time title "records, two runs", \
     "" using (x("chapter 9 (random)")):@time title "chapter 9, random", \
     "" using (x("chapter 9 (two runs)")):@time title "chapter 9, two runs"
