set title "The table gets past the wall, but not far enough"
set xlabel "letters on a lost board (dashes: the four subtasks)"
stats "runtime.csv" using 2 nooutput
set xrange [STATS_min / 1.3 : 2 * (STATS_max > 1e6 ? STATS_max : 1e6)]
@time_axis
set logscale x
set xtics ("15" 15, "300" 300, "6,000" 6000, "10⁶" 1e6)
do for [limit in "15 300 6000 1000000"] {
  set arrow from limit + 0, graph 0 to limit + 0, graph 1 nohead linestyle 9
}
plot "runtime.csv" using (x("search")):@time title "search" linetype 2, \
     "" using (x("flag search")):@time title "flag search" linetype 3, \
     "" using (x("table")):@time title "interval table" linetype 1
