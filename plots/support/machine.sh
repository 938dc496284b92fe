#!/bin/sh
# Prints one line that names this machine's processor and system.
cpu=$(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo 2>/dev/null | head -n 1)
[ -n "$cpu" ] || cpu=$(sysctl -n machdep.cpu.brand_string 2>/dev/null)
echo "${cpu:-unknown processor}, $(getconf _NPROCESSORS_ONLN) cores, $(uname -sm)"
