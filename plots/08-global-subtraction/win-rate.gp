set multiplot title "The local rule gets the rate nearly right, and ever more boards wrong" font ",17"
set xlabel "letters on the board"
set xrange [1:19]
set xtics 2,4
set format y "%g%%"
set tmargin at screen 0.87
set bmargin at screen 0.25

set lmargin at screen 0.125
set rmargin at screen 0.485
set ylabel "boards given to Abel" offset 1,0
set yrange [0:60]
set key at screen 0.5,0.05 center center vertical maxrows 1 width -4
plot "win-rate.csv" using (x("counting")):@rate linetype 5 title "counting pairs", \
     "" using (x("local")):@rate linetype 2 title "local rule", \
     "" using (x("global")):@rate linetype 1 title "global rule", \
     "" using (x("search")):@rate with points linetype 6 pointsize 1.1 linewidth 1 title "search"

set lmargin at screen 0.615
set rmargin at screen 0.975
set ylabel "boards with the wrong winner"
set yrange [-1:30]
unset key
plot "win-rate.csv" using (x("counting wrong")):@rate linetype 5, \
     "" using (x("local wrong")):@rate linetype 2, \
     "" using (x("global wrong")):@rate linetype 1
unset multiplot
