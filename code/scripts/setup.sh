#!/bin/sh
# Usage: setup.sh CC [GOAL...]. Installs whatever is missing of the tools
# that the book needs, and of those that the goals (lint, book, test-book)
# need too.
set -eu
. code/scripts/tools.sh

# A line for each tool: the tool, then its packages for apt, dnf and
# Homebrew. Commas part several packages, and "-" stands for none.
tools_for() {
  case $1 in
    always) cat <<END
$compiler gcc,libc6-dev gcc,glibc-devel,libasan,libubsan -
pkg-config pkg-config pkgconf-pkg-config pkg-config
check check check-devel check
gnuplot gnuplot-nox gnuplot-minimal gnuplot
END
      ;;
    lint) cat <<END
gcc gcc gcc gcc
clang clang clang llvm
clang-format clang-format clang-tools-extra clang-format
clang-tidy clang-tidy clang-tools-extra llvm
shellcheck shellcheck ShellCheck shellcheck
END
      ;;
    book) cat <<END
pandoc pandoc pandoc pandoc
wasm-toolchain clang,lld,wasi-libc,libclang-rt-dev-wasm32 clang,lld,wasi-libc-devel llvm,lld,wasi-libc,wasi-runtimes
END
      ;;
    test-book) tools_for book && cat <<END
node nodejs nodejs node
npm npm npm node
chromium chromium chromium -
END
      ;;
  esac
}

run() {
  echo "+ $*"
  "$@"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then run "$@"; else run sudo "$@"; fi
}

missing_tools() {
  for goal in always "$@"; do tools_for "$goal"; done |
    while read -r tool packages; do
      have "$tool" || echo "$tool $packages"
    done
}

# The missing packages, from one column of the table.
packages() {
  echo "$missing" | cut -d' ' -f"$1" | tr , '\n' | grep -vx -- - | sort -u
}

# The web book's checkers, at the versions in its lock file.
install_node_modules() {
  case " $* " in *" test-book "*) ;; *) return 0 ;; esac
  have node-modules ||
    (cd chapters/web && run npm ci --ignore-scripts --no-audit --no-fund)
}

compiler=${1%% *}
shift
missing=$(missing_tools "$@")
if [ -z "$missing" ]; then
  install_node_modules "$@"
  echo "All the tools are there."
  exit
fi

# shellcheck disable=SC2046 # each package is a word of its own
if have apt-get; then
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends $(packages 2)
elif have dnf; then
  as_root dnf install -y $(packages 3)
elif have brew; then
  run brew install $(packages 4)
fi

missing=$(missing_tools "$@" | cut -d' ' -f1 | tr '\n' ' ')
if [ -n "$missing" ]; then
  echo "Please install these yourself, and put them on your PATH: $missing" >&2
  exit 1
fi
install_node_modules "$@"
