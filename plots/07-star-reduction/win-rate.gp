set multiplot title "Long boards nearly all have stars, but stars alone settle few" font ",17"
set xlabel "letters on the board"
set xrange [2:19]
set xtics 2,4
@rate_axis
set tmargin at screen 0.87
set bmargin at screen 0.31

set lmargin at screen 0.125
set rmargin at screen 0.485
set ylabel "boards that Abel wins" offset 1.5,0
set key at screen 0.305,0.19 center top vertical
plot "win-rate.csv" using (x("star on")):@rate linetype 1 title "odd number of stars", \
     "" using (x("star off")):@rate linetype 2 title "even number of stars"

set lmargin at screen 0.615
set rmargin at screen 0.975
set ylabel "share"
set key at screen 0.795,0.19 center top vertical
plot "win-rate.csv" using (x("boards with a star")):@rate linetype 3 title "boards with a star", \
     "" using (x("letters deleted")):@rate linetype 5 title "letters deleted", \
     "" using (x("boards settled")):@rate linetype 4 title "boards settled"
unset multiplot
