set title "On runs the loop is linear, whether its rounds are few or many"
set xlabel "letters on the board"
@size_axis
@time_axis
set xrange [*<7:1.4e7<*]
set yrange [*<1e-8:0.3<*]
set key inside bottom right vertical width -7 font ",13"
plot "runtime.csv" using (x("random")):@time title "random", \
     "" using (x("growing")):@time title "runs of 1, 2, 3, ...", \
     "" using (x("three-runs")):@time title "three runs", \
     "" using (x("rewriting")):@time title "three runs, rewriting letters", \
     "" using (x("search")):@time linetype 6 title "search with no memo, ABAB..."
