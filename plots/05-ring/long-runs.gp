set title "A handful of long runs is enough, even among 1,000"
set xlabel "long runs, j, placed at random among 1,000 runs"
set ylabel "winnable boards"
@rate_axis
set yrange [-3:104]
set xrange [0:*]
set xtics 1
set pointintervalbox 0.01 # a halo round each point would hide its interval
plot "win-rate.csv" using (x("long runs")):(100 * (1 - $2 / 2.0**($2 - 1))) \
        with lines title "the limit for large rings", \
     "" using (x("long runs")):@rate_interval with yerrorbars pointtype 7 pointsize 0.3 \
        title "2,000 boards, 95% interval"
