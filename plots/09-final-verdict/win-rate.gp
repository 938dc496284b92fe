set title "On a long board, it hardly ever matters who starts"
set xlabel "letters on the board"
set ylabel "share of random boards"
@size_axis
set format y "%g%%"
set xrange [*<7:*]
set yrange [0:*]
set pointintervalbox 0.01 # so that no point hides its own interval
plot "win-rate.csv" using (x("Abel wins")):@rate_interval with yerrorlines \
        linetype 1 pointsize 0.3 title "Abel starts and wins", \
     "" using (x("score 0")):@rate_interval with yerrorlines \
        linetype 6 pointsize 0.3 title "the score is 0", \
     50 with lines linestyle 9 title "one half"
