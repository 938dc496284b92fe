set title "The first solver runs out of time long before a million letters"
set xlabel "letters on a nested board"
@size_axis
@time_axis
set xrange [*:1e6] # the judge's limit; measuring stops at the first miss
plot "runtime.csv" using (x("first solver")):@time linetype 6 title "first solver", \
     1 with lines linestyle 9 title "one second"
