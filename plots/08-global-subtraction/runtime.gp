set title "A round costs as much as its runs, however long they are"
set xlabel "letters on the board"
@size_axis
@time_axis
set ylabel "time for one round"
set xrange [*<70:1.4e7<*]
plot "runtime.csv" using (x("pairs")):@time title "AABBAABB...", \
     "" using (x("long-runs")):@time title "random runs of about 12", \
     "" using (x("growing")):@time title "runs of 1, 2, 3, ...", \
     "" using (x("three-runs")):@time title "three runs"
