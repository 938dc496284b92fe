set title "The win rate climbs in steps of two runs"
set xlabel "runs on the board"
set ylabel "flag words that are winnable"
set xrange [0:*]
set xtics 1, 2
@rate_axis
plot "win-rate.csv" using (x("winnable")):@rate title "every word", \
     "" using (x("sampled")):@rate_interval with yerrorlines \
        title "sampled, with 95% interval"
