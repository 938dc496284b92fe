set title "Every family of boards is solved in linear time"
set xlabel "letters on the board"
@size_axis
@time_axis
set yrange [1e-7:1e-1]
set xrange [80:1.3e6]
plot for [name in "random nested barely-won two-runs"] \
     "runtime.csv" using (x(name)):@time title name
