# shellcheck shell=sh
# Usage: draw_chart SCRIPT FOLDER. Draws NAME.gp as FOLDER/NAME.svg, from
# the data in that folder. Another chapter's data is "NN-name/FILE.csv".
# gnuplot doesn't report a failed write, so the shell does the writing.
draw_chart() {
  picture=$2/$(basename "$1" .gp).svg
  plots=$PWD/plots
  case $1 in /*) script=$1 ;; *) script=$PWD/$1 ;; esac
  svg=$(cd "$2" &&
    LC_ALL=C.UTF-8 GNUPLOT_LIB=$plots \
      gnuplot "$plots/support/style.gp" "$script" </dev/null) || return
  printf '%s\n' "$svg" >"$picture" ||
    { echo "Can't write $picture. Is the disk full?" >&2; return 1; }
  awk -f chapters/tools/picture.awk "$picture" >&2
}
