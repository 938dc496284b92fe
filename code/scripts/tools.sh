# shellcheck shell=sh
# What need.sh and setup.sh share: how to tell that a tool is there.

# Prints the path of $CHROMIUM, or else of a Chromium on the PATH.
find_chromium() {
  for browser in "${CHROMIUM:-chromium}" chromium-browser; do
    command -v "$browser" && return
    [ -z "${CHROMIUM:-}" ] || break
  done
  return 1
}

# This takes a compiler, a linker, a C library and the compiler's runtime.
links_wasm() {
  echo 'int main(void) { return 0; }' |
    ${WASM_CC:-clang --target=wasm32-wasi} -x c - -o /dev/null
}

# Usage: links COMPILER. Whether that command can make a program.
links() {
  echo 'int main(void) { return 0; }' | $1 -x c - -o /dev/null 2>/dev/null
}

have() {
  case $1 in
    check) pkg-config --exists check 2>/dev/null ;;
    sanitizers) links "${CC:-cc} -fsanitize=address,undefined" ;;
    chromium) find_chromium >/dev/null ;;
    wasm-toolchain) links_wasm 2>/dev/null ;;
    node-modules) [ -x chapters/web/node_modules/.bin/tsc ] ;;
    *) command -v "$1" >/dev/null 2>&1 ;;
  esac
}
