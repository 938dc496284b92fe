set title "Going first, Abel wins about half of the boards"
set xlabel "letters on the board"
set ylabel "share of all boards"
set xrange [0:19]
set xtics 2, 2
@rate_axis
set key maxrows 2
plot "win-rate.csv" using (x("Abel wins going first")):@rate title "Abel wins going first", \
     "" using (x("starter loses")):@rate title "whoever starts loses", \
     "" using (x("starter wins")):@rate title "whoever starts wins"
