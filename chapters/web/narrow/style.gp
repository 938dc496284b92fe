# What a phone's chart changes in plots/support/style.gp.
narrow = 1
set terminal svg size 360,460 dynamic noenhanced background "#fffdf9" \
    font "Helvetica,Arial,sans-serif,13"
set title font ",15"
set key below vertical maxcolumns 1 height 0.8
set rmargin 2.5
set ylabel offset 0.5,0
