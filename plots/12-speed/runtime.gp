set title "Each step brings the verdict closer to plain reading"
set xlabel "letters on a hovering board"
@size_axis
set autoscale xfix
set offsets graph 0.03, graph 0.03, 0, 0
set logscale y
set ylabel "nanoseconds for each letter"
set ytics (0.001, 0.01, 0.1, 1, 10, 100)
steps = '"chapter 9" records "and blocks" "and vector packing" "and vector summaries" "plain reading"'
plot for [i = 1:words(steps)] "runtime.csv" \
     using (x(word(steps, i))):($3 / $2) title word(steps, i)
