set title "Only the global rule never names the wrong winner"
set xlabel "letters on the board"
set ylabel "boards with the wrong winner"
set xtics 2
set format y "%g%%"
set yrange [-1:*]
plot "win-rate.csv" using (x("counting wrong")):@rate linetype 6 title "counting pairs", \
     "" using (x("local wrong")):@rate linetype 2 title "local rule", \
     "" using (x("global wrong")):@rate linetype 1 title "global rule"
