set title "Abel does well when the rarer letter's count is odd"
set xlabel "letters A, among all boards of 20 letters"
set ylabel "boards that Abel wins, moving first"
@rate_axis
set autoscale xfix
set xtics 2
plot "win-rate.csv" using (x("score 0")):(50 + percent(0) / 2) \
     with lines linestyle 9 title "50% ± half the share of score 0", \
     "" using (x("score 0")):(50 - percent(0) / 2) \
     with lines linestyle 9 notitle, \
     "" using (x("Abel wins")):@rate linetype 6 title "Abel wins"
