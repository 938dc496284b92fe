set title "Rescanning is quadratic, and the stack is linear"
set xlabel "letters on the board"
@size_axis
@time_axis
set xrange [*<7:1.4e7<*]
set key maxrows 2
plot "runtime.csv" using (x("rescanning alternating")):@time linetype 2 title "rescanning, ABABAB...", \
     "" using (x("rescanning random")):@time linetype 5 title "rescanning, random", \
     "" using (x("stack alternating")):@time linetype 1 title "stack, ABABAB...", \
     "" using (x("stack random")):@time linetype 3 title "stack, random"
