# shellcheck shell=sh
# How to find a tool, and how to tell that it works.

# Usage: first_on_path COMMAND... Prints the path of the first that exists.
first_on_path() {
  for candidate; do command -v "$candidate" && return; done
  return 1
}

# Each prints the path of the browser that its variable names, or else of
# one on the PATH.
find_chromium() {
  first_on_path "${CHROMIUM:-chromium}" "${CHROMIUM:-chromium-browser}"
}
find_firefox() { first_on_path "${FIREFOX:-firefox-esr}" "${FIREFOX:-firefox}"; }

# Prints the path of the maths font that the web book carries: $MATH_FONT,
# or else Latin Modern Math where apt, dnf or Homebrew puts it.
find_math_font() {
  for folder in /usr/share/texmf/fonts/opentype/public/lm-math \
    /usr/share/texlive/texmf-dist/fonts/opentype/public/lm-math "${HOME:-}/Library/Fonts"; do
    font=${MATH_FONT:-$folder/latinmodern-math.otf}
    if [ -f "$font" ]; then echo "$font" && return; fi
  done
  return 1
}

# Prints the command for one of LLVM's tools. Homebrew keeps them off the
# PATH, where Apple's clang has neither WebAssembly nor a fuzzer.
llvm_tool() {
  if keg=$(brew --prefix 2>/dev/null) && [ -x "$keg/opt/llvm/bin/$1" ]; then
    echo "$keg/opt/llvm/bin/$1"
  else
    echo "$1"
  fi
}

# Usage: links COMMAND. Whether that compiler can make a program.
links() {
  printf '#include <stdlib.h>\nint main(void) { return 0; }\n' |
    $1 -x c - -o /dev/null 2>/dev/null
}

# Prints $WASM_CC, or else a clang that makes WebAssembly. That takes a
# linker, a C library and the compiler's runtime too. Newer ones call the
# target wasip1, and older ones wasi.
find_wasm_cc() {
  for target in wasip1 wasi; do
    wasm_cc=${WASM_CC:-$(llvm_tool clang) --target=wasm32-$target}
    if links "$wasm_cc"; then echo "$wasm_cc" && return; fi
  done
  return 1
}

have() {
  case $1 in
    compiler) links "${CC:-cc}" ;;
    sanitizers) links "${CC:-cc} -fsanitize=address,undefined" ;;
    clang-sanitizers) links "$(llvm_tool clang) -fsanitize=address,undefined" ;;
    clang-tidy) command -v "$(llvm_tool clang-tidy)" >/dev/null ;;
    check) pkg-config --exists check 2>/dev/null ;;
    chromium) find_chromium >/dev/null ;;
    firefox) find_firefox >/dev/null ;;
    math-font) find_math_font >/dev/null ;;
    book-fonts)
      [ "$(uname)" = Darwin ] ||
        { fc-list -q 'Charis SIL' && fc-list -q 'Liberation Sans' && fc-list -q 'DejaVu Sans Mono'; } 2>/dev/null
      ;;
    wasm-toolchain) find_wasm_cc >/dev/null ;;
    node-modules) (cd chapters/web && npm ls >/dev/null 2>&1) ;;
    *) command -v "$1" >/dev/null 2>&1 ;;
  esac
}
