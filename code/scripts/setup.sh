#!/bin/sh
# Usage: setup.sh CC [GOAL...]. Installs whatever is missing of the tools
# that the book needs, and of those that the goals (lint, book, pdf,
# test-book, problems) need too.
set -eu
. code/scripts/tools.sh

# A line for each tool: the tool, then its packages for apt, dnf and
# Homebrew. Commas part several packages, and "-" stands for none.
tools_for() {
  case $1 in
    always)
      case $CC in
        cc | gcc) echo "compiler gcc,libc6-dev gcc,glibc-devel -" ;;
        clang) echo "compiler clang clang -" ;;
      esac
      echo "pkg-config pkg-config pkgconf-pkg-config pkgconf"
      echo "check check check-devel check"
      echo "gnuplot gnuplot-nox gnuplot-minimal gnuplot"
      ;;
    lint)
      echo "gcc gcc gcc -"
      echo "clang clang clang -"
      echo "clang-format clang-format clang-tools-extra clang-format"
      echo "clang-tidy clang-tidy clang-tools-extra llvm"
      echo "shellcheck shellcheck ShellCheck shellcheck"
      ;;
    pages)
      echo "pandoc pandoc pandoc pandoc"
      echo "math-font fonts-lmodern texlive-lm-math font-latin-modern-math"
      ;;
    book)
      tools_for pages
      # Fedora has no package of the compiler's runtime for WebAssembly.
      echo "wasm-toolchain clang,lld,wasi-libc,libclang-rt-dev-wasm32 - llvm,lld,wasi-libc,wasi-runtimes"
      ;;
    pdf)
      tools_for pages
      echo "chromium chromium chromium -"
      echo "book-fonts fontconfig,fonts-sil-charis,fonts-liberation,fonts-dejavu-core" \
        "fontconfig,sil-charis-fonts,liberation-sans-fonts,dejavu-sans-mono-fonts -"
      ;;
    test-book)
      tools_for book
      tools_for pdf
      echo "pdftotext poppler-utils poppler-utils poppler"
      echo "node nodejs nodejs node"
      echo "npm npm npm node"
      echo "firefox firefox-esr firefox -"
      ;;
    problems) echo "zip zip zip zip" ;;
  esac
}

# Some systems include these with the compiler, so they are looked for once
# that is installed. The book can do without them.
runtimes_for() {
  case $1:$CC in
    always:cc | always:gcc) echo "sanitizers - libasan,libubsan -" ;;
    always:clang) echo "sanitizers libclang-rt-dev compiler-rt -" ;;
    lint:*) echo "clang-sanitizers libclang-rt-dev compiler-rt -" ;;
  esac
}

run() {
  echo "+ $*"
  "$@"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then run "$@"; else run sudo "$@"; fi
}

# Usage: missing TABLE. Its lines for the tools that the goals lack.
missing() {
  for goal in $goals; do "$1" "$goal"; done |
    while read -r tool packages; do
      have "$tool" || echo "$tool $packages"
    done
}

# Usage: column_of TABLE N. The missing packages, from that column.
column_of() {
  missing "$1" | cut -d' ' -f"$2" | tr , '\n' | grep -vx -- - | sort -u
}

# shellcheck disable=SC2046 # each package is a word of its own
install_missing() {
  if have apt-get; then
    set -- $(column_of "$1" 2)
    [ $# -gt 0 ] || return 0
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
  elif have dnf; then
    set -- $(column_of "$1" 3)
    [ $# -eq 0 ] || as_root dnf install -y "$@"
  elif have brew; then
    set -- $(column_of "$1" 4)
    [ $# -eq 0 ] || run brew install "$@"
  fi
}

advice_on() {
  case $1 in
    compiler) echo "Please install $CC yourself. On macOS, run 'xcode-select --install'." ;;
    wasm-toolchain) echo "Please install wasi-sdk yourself, and set WASM_CC to its bin/clang." ;;
    chromium) echo "Please install Chromium or Chrome yourself, and set CHROMIUM to its path." ;;
    math-font) echo "Please install Latin Modern Math yourself, and set MATH_FONT to its .otf file." ;;
    book-fonts) echo "Please install the fonts Charis SIL, Liberation Sans and DejaVu Sans Mono yourself." ;;
    firefox) echo "Please install Firefox yourself, and set FIREFOX to its path." ;;
    *) echo "Please install $1 yourself, and put it on your PATH." ;;
  esac
}

CC=$1
shift
goals="always $*"

if ! tools_for always | grep -q '^compiler ' && ! have compiler; then
  echo "CC=$CC can't build a program, and setup installs only cc, gcc or clang." >&2
  exit 1
fi

install_missing tools_for
lacking=$(missing tools_for | cut -d' ' -f1 | sort -u)
for tool in $lacking; do advice_on "$tool" >&2; done
[ -z "$lacking" ] || exit 1

install_missing runtimes_for
have sanitizers || echo "$CC has no sanitizers here, so practice will test without them."

# The web book's checkers, at the versions in its lock file.
case " $goals " in
  *" test-book "*)
    have node-modules || (cd chapters/web && run npm ci --ignore-scripts --no-audit --no-fund)
    ;;
esac
echo "All the tools are there."
