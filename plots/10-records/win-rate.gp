set title "Abel's share swings about one half, with period 4"
set xlabel "letters on the board"
set ylabel "boards that Abel wins, moving first"
set format y "%g%%"
set xrange [2.5:24.5]
set yrange [42:54]
set xtics 4, 4
set mxtics 4
unset key
plot 50 with lines linestyle 9, \
     "win-rate.csv" using (column(2) >= 3 ? x("Abel wins") : NaN):@rate linetype 1
