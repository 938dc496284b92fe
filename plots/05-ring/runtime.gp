set title "Both verdicts are linear, and the ring does less for each letter"
set xlabel "letters on a barely lost board"
@size_axis
@time_axis
set xrange [8:1.3e7]
plot "runtime.csv" using (x("even split")):@time lt 2 title "even split (chapter 3)", \
     "" using (x("ring")):@time lt 1 title "ring"
