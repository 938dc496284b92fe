set multiplot title "Abel wins about half, and more letters A don't help him" font ",17"
@rate_axis
set tmargin at screen 0.87
set bmargin at screen 0.25

set lmargin at screen 0.125
set rmargin at screen 0.56
set xlabel "letters on the board"
set ylabel "boards that Abel wins" offset 1,0
set xrange [0:41]
set xtics 10
set key at screen 0.5,0.05 center center vertical maxrows 1
plot "win-rate.csv" using (x("exact")):@rate pointsize 0.4 title "every board", \
     "" using (x("sampled")):@rate_interval with yerrorlines pointsize 0.2 \
        title "sampled, with 95% interval"

set lmargin at screen 0.6
set rmargin at screen 0.975
set xlabel "letters A, on a board of 20"
unset ylabel
set format y ""
set xrange [-1:21]
set xtics 5
unset key
plot "win-rate.csv" using (x("share")):@rate pointsize 0.4
unset multiplot
