set title "Abel could win every one of these boards; only perfect play does"
set xlabel "letters on a board of value *"
set ylabel "games that Abel wins (95% intervals)"
@rate_axis
set yrange [45:102]
set logscale x 2
set xrange [7:146]
set key inside bottom left
abel = "perfect greedy greedy random random"
bart = "perfect perfect greedy perfect random"
plot for [i = 1:5] "win-rate.csv" \
     using (x(word(abel, i) . " v " . word(bart, i))):@rate_interval \
     with yerrorlines title word(abel, i) . " Abel, " . word(bart, i) . " Bart"
