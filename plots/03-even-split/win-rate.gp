set title "An even word wins about as often as the odd word before it"
set xlabel "flags in the word"
set ylabel "winnable words (exact)"
@rate_axis
set xrange [0:*]
set xtics 2
plot "win-rate.csv" using (x("odd")):@rate title "odd", \
     "" using (x("even")):@rate title "even", \
     "" using (x("outermost")):@rate dashtype 2 title "outermost cuts"
