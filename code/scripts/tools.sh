# shellcheck shell=sh
# What need.sh and setup.sh share: how to tell that a tool is there.

have() {
  case $1 in
    check) pkg-config --exists check 2>/dev/null ;;
    *) command -v "$1" >/dev/null 2>&1 ;;
  esac
}
