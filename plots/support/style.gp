# The style of every chart. plot.sh loads it before the chart's own script.

# A background of its own keeps a chart legible on a dark page.
set terminal svg size 720,420 dynamic noenhanced background "#fffdf9" \
    font "Helvetica,Arial,sans-serif,14"
narrow = 0 # the web book draws each chart for a phone too, with this set
set encoding utf8
set datafile separator ","
set title font ",17" textcolor "#1f2933"
set border 3 linecolor "#52606d"
set tics nomirror out textcolor "#323f4b"
set grid xtics ytics linecolor "#e6e2d8" linetype 1 linewidth 1
set key below left Left reverse samplen 2.5 height 0.6 textcolor "#1f2933"
set rmargin 4
set xtics offset 0,0.4
set xlabel offset 0,0.9

# Okabe and Ito's colour-blind safe colours, each with its own marker.
set linetype 1 linecolor "#0072b2" linewidth 2 pointtype 7 pointsize 0.55
set linetype 2 linecolor "#d55e00" linewidth 2 pointtype 5 pointsize 0.5
set linetype 3 linecolor "#009e73" linewidth 2 pointtype 9 pointsize 0.7
set linetype 4 linecolor "#cc79a7" linewidth 2 pointtype 13 pointsize 0.7
set linetype 5 linecolor "#e69f00" linewidth 2 pointtype 11 pointsize 0.7
set linetype 6 linecolor "#323f4b" linewidth 2 pointtype 6 pointsize 0.6
set style line 9 linecolor "#7b8794" linewidth 1.5 dashtype 2 # for guides
set style data linespoints

# Rows of other series become undefined, so each plot draws just one:
#   plot "runtime.csv" using (x("table")):(seconds(0))
x(series) = strcol(1) eq series ? column(2) : NaN
seconds(unused) = column(3) / 1e9
percent(unused) = 100.0 * column(3) / column(4)

# Wilson's 95% interval for a sampled row; an exact row has none.
wilson(sign, w, n) = 100.0 * (w + 1.9208 + \
    sign * 1.96 * sqrt(w * (n - w) / n + 0.9604)) / (n + 3.8416)
bound(sign) = strcol(5) eq "exact" ? percent(0) : \
    wilson(sign, column(3), column(4))

# Macros, to use as in `@time_axis` and `using (x("table")):@time`.
time = '(seconds(0))'
rate = '(percent(0))'
rate_interval = '(percent(0)):(bound(-1)):(bound(1))'
time_axis = 'set logscale y; set ylabel "time for one board"; \
    set ytics ("0.1 ns" 1e-10, "1 ns" 1e-9, "10 ns" 1e-8, "100 ns" 1e-7, "1 µs" 1e-6, \
    "10 µs" 1e-5, "100 µs" 1e-4, "1 ms" 1e-3, "10 ms" 1e-2, \
    "100 ms" 1e-1, "1 s" 1, "10 s" 10, "100 s" 100, "1,000 s" 1e3)'
size_axis = 'set logscale x; set xtics ("1" 1, "10" 10, "100" 100, \
    "1,000" 1e3, "10⁴" 1e4, "10⁵" 1e5, "10⁶" 1e6, "10⁷" 1e7, "10⁸" 1e8, \
    "10⁹" 1e9, "10¹⁰" 1e10)'
rate_axis = 'set yrange [0:100]; set format y "%g%%"'
