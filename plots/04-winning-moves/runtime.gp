set title "Without deleting, every family is solved in linear time"
set xlabel "letters on the board"
@size_axis
@time_axis
set autoscale xfix
plot for [name in "random nested barely-won two-runs"] \
     "runtime.csv" using (x(name)):@time title name, \
     "" using (x("first solver")):@time linetype 6 title "first solver, nested"
