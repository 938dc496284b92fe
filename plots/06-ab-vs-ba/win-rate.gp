set multiplot title "Starting helps at some lengths, and hurts at others" font (narrow ? ",15" : ",17")
set xlabel (narrow ? "" : "letters on the board")
set xtics 4
set format y "%g%%"
set tmargin at screen 0.87
set bmargin at screen 0.25
# The shares for one letter and two lie so far out that they would flatten the rest.
from_three(series) = column(2) >= 3 ? x(series) : NaN

set lmargin at screen 0.125
set rmargin at screen 0.485
set ylabel "share of all boards" offset 0.3,0
set key at screen 0.305,0.13 center top vertical
if (narrow) { # one panel above the other
    set margins at screen 0.22, at screen 0.95, at screen 0.63, at screen 0.88
    set key at screen 0.55,0.575
    set ytics 5
}
plot "win-rate.csv" using (from_three("Abel wins going first")):@rate \
        linetype 1 title "Abel starts and wins", \
     50 with lines linestyle 9 title "one half"

set lmargin at screen 0.59
set rmargin at screen 0.975
unset ylabel
set yrange [0:*]
set key at screen 0.78,0.13 center top vertical
if (narrow) {
    set margins at screen 0.22, at screen 0.95, at screen 0.2, at screen 0.45
    set key at screen 0.55,0.1
    set ytics 10
    set xlabel "letters on the board"
}
plot "win-rate.csv" using (from_three("starter wins")):@rate \
        linetype 6 title "whoever starts wins", \
     "" using (from_three("starter loses")):@rate \
        linetype 4 title "whoever starts loses"
unset multiplot
