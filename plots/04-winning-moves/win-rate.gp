set title "Rules of thumb throw away boards that the pivots win"
set xlabel "letters on a random winnable board (1,000 boards, 95% intervals)"
set ylabel "boards emptied"
@rate_axis
set yrange [0:104]
set logscale x 2
set autoscale xfix
set offsets graph 0.02, graph 0.02
plot "win-rate.csv" using (x("pivots")):@rate_interval with yerrorlines title "pivots", \
     "" using (x("longest")):@rate_interval with yerrorlines title "longest", \
     "" using (x("random")):@rate_interval with yerrorlines title "random", \
     "" using (x("leftmost")):@rate_interval with yerrorlines title "leftmost"
