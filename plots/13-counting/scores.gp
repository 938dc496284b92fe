set title "The scores spread slowly, and 0 stands out"
set xlabel "score (those of at least one board in 10,000)"
set ylabel "boards with that score"
set format y "%g%%"
set autoscale xfix
set offsets 1, 1, 0, 0
set xtics 4
plot for [n in "16 32 64"] "win-rate.csv" \
        using (percent(0) >= 0.01 ? x("scores at ".n) : NaN):@rate \
        pointsize 0.45 title n." letters"
