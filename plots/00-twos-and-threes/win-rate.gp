set title "Most long boards are winnable"
set xlabel "letters on the board"
set ylabel "boards that are winnable"
set xrange [0:*]
set xtics 2
@rate_axis
plot "win-rate.csv" using (x("winnable")):@rate title "every board, counted exactly"
