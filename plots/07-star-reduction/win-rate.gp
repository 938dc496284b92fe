set title "Star reduction shortens nearly every long board, and settles few"
set xlabel "letters on the board"
set ylabel "share, over all boards"
set xtics 2
@rate_axis
plot "win-rate.csv" using (x("boards with a zigzag")):@rate linetype 1 title "boards with a zigzag", \
     "" using (x("letters deleted")):@rate linetype 6 title "letters deleted", \
     "" using (x("boards settled")):@rate linetype 4 title "boards settled"
