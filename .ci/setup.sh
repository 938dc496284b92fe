#!/bin/sh
# `make setup` asks each package manager for the right things, and for
# nothing that can't help. The managers and the tools here are mocks.
set -eu
. .ci/checks.sh
bin=$scratch/bin

# Usage: mock NAME SCRIPT
mock() {
  printf '#!/bin/sh\n%s\n' "$2" >"$bin/$1"
  chmod +x "$bin/$1"
}

# Usage: system MANAGER TOOL... It has those tools, and a clang that can link
# neither the sanitizers nor WebAssembly.
system() {
  rm -rf "$bin" && mkdir "$bin"
  for tool in sh cut env grep sort tr; do ln -s "$(command -v $tool)" "$bin"; done
  mock id 'echo 0'
  mock clang 'case "$*" in *sanitize* | *wasm*) exit 1 ;; esac'
  for tool in pkg-config gnuplot "$@"; do mock "$tool" true; done
}

export MATH_FONT="$scratch/math.otf"
: >"$MATH_FONT"

setup() { PATH=$bin /bin/sh code/scripts/setup.sh "$@"; }

system apt-get
passes setup clang
says "install .* libclang-rt-dev$"
fails setup clang-99
says "CC=clang-99 can't build"
never_says apt-get

(
  MATH_FONT=$scratch/missing
  fails setup clang test-book
  says "install .* firefox-esr .*fonts-lmodern .*poppler-utils"
  says "set MATH_FONT"
)

system dnf pandoc
fails setup clang book
says "wasi-sdk"
never_says "dnf install"

system pandoc clang-format shellcheck gcc
mock brew "[ \$1 != --prefix ] || echo '$scratch/brew'"
fails setup clang book
says "brew install lld llvm wasi-libc wasi-runtimes"
mkdir -p "$scratch/brew/opt/llvm"
mock clang-tidy true
mock clang true
mv "$bin" "$scratch/brew/opt/llvm/bin"
system pandoc clang-format shellcheck gcc
mock brew "echo '$scratch/brew'"
passes setup clang book lint
never_says "brew install"
echo "setup asks for the right packages."
