set title "The formula meets every count, and lost boards die out"
set xlabel "letters on the board"
set ylabel "winnable boards (exact)"
@rate_axis
set yrange [0:104]
set xrange [0:*]
plot "win-rate.csv" using (x("formula")):@rate with lines title "the formula", \
     "" using (x("counted")):@rate with points title "counted by chapter 3"
