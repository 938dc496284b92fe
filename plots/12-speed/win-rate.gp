set title "A longer board needs a longer head start, but not much longer"
set xlabel "head start: letters A at the left end, and as many B at the right"
set ylabel "boards that Abel wins (95% interval)"
@size_axis
set autoscale xfix
set offsets graph 0.03, graph 0.03, 0, 0
@rate_axis
set yrange [40:101]
plot "win-rate.csv" using (x("100")):@rate_interval with yerrorlines title "100 letters", \
     "" using (x("10000")):@rate_interval with yerrorlines title "10⁴ letters", \
     "" using (x("1000000")):@rate_interval with yerrorlines title "10⁶ letters", \
     50 with lines linestyle 9 notitle
