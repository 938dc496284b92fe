set title "The even split and the ring are both linear"
set xlabel "letters on a barely lost board"
stats "runtime.csv" using 2 nooutput
set xrange [STATS_min / 1.3 : STATS_max * 1.3]
@size_axis
@time_axis
plot "runtime.csv" using (x("even split")):@time lt 2 title "even split (chapter 3)", \
     "" using (x("ring")):@time lt 1 title "ring", \
     "" using (x("ring on fresh boards")):@time lt 6 dashtype 2 \
        title "ring on fresh boards"
