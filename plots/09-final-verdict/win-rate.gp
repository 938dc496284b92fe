set multiplot title "Abel wins about half, and more letters A don't help him" font ",17"
set tmargin at screen 0.87
set bmargin at screen 0.25

set lmargin at screen 0.13
set rmargin at screen 0.565
set xlabel "letters on the board"
set ylabel "boards that Abel wins" offset 0.3,0
set xrange [2:41]
set yrange [42:56]
set format y "%g%%"
set xtics 10
set key at screen 0.5,0.05 center center vertical maxrows 1
plot 50 with lines linestyle 9 notitle, \
     "win-rate.csv" using (column(2) >= 3 ? x("exact") : NaN):@rate \
        linetype 1 pointsize 0.4 title "every board", \
     "" using (x("sampled")):@rate_interval with yerrorlines linetype 2 pointsize 0.2 \
        title "sampled, with 95% interval"

set lmargin at screen 0.665
set rmargin at screen 0.975
set xlabel "letters A, on a board of 20"
unset ylabel
@rate_axis
set xrange [-1:21]
set xtics 5
unset key
plot "win-rate.csv" using (x("share")):@rate pointsize 0.4
unset multiplot
