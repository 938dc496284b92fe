set title "The more runs, the smaller the share that must be long"
set xlabel "chance that a run is long (bars: 95% intervals)"
set ylabel "flag words that are winnable"
set xrange [0:*]
set format x "%g%%"
@rate_axis
plot for [runs in "201 41 11"] "win-rate.csv" \
     using (x(runs . " runs")):@rate_interval with yerrorlines title runs . " runs"
