set title "Abel could win every one of these boards; only perfect play does"
set xlabel "letters on the board, drawn evenly from all those of value *"
set ylabel "games that Abel wins (95% intervals)"
set format y "%g%%"
set yrange [*:101]
set logscale x 2
set autoscale xfix
set offsets graph 0.03, graph 0.03, 0, 0
abel = "perfect greedy greedy random random greedy"
bart = "perfect perfect greedy perfect random cunning"
plot for [i = 1:6] "win-rate.csv" \
     using (x(word(abel, i) . " v " . word(bart, i))):@rate_interval \
     with yerrorlines title word(abel, i) . " Abel, " . word(bart, i) . " Bart"
