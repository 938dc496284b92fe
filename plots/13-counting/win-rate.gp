set title "The exact swing goes on where the samples lose it"
set xlabel "letters on the board"
set ylabel "boards that Abel wins, moving first"
set format y "%g%%"
set autoscale xfix
set offsets 1, 1, 0, 0
set xtics 8
edge(sign) = strcol(1) eq "sampled" ? bound(sign) : NaN
# The first few lengths swing so far that they would flatten the rest.
shown(unused) = strcol(1) eq "Abel wins" && column(2) >= 7
plot "09-final-verdict/win-rate.csv" \
        using (x("sampled")):(edge(-1)):(0):(edge(1) - edge(-1)) \
        with vectors nohead linecolor "#b8c2cc" linewidth 5 \
        title "samples of 50,000 boards (95% intervals)", \
     50 with lines linestyle 9 notitle, \
     "win-rate.csv" using (shown(0) ? column(2) : NaN):(shown(0) ? percent(0) : NaN) \
        linetype 1 linewidth 1 pointsize 0.45 title "exact"
