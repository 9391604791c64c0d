# What the scripts here share. It moves to the checkout's root, and makes a scratch folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
PATH=$root/target/tools/bin:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "error: $1" >&2
  exit 1
}

# expect STATUS TEXT COMMAND...: the command must exit so, and print the text. Its output is left
# in "$scratch/log".
expect() {
  local wanted=$1 text=$2 status=0
  shift 2
  "$@" >"$scratch/log" 2>&1 || status=$?
  if [[ $status -ne $wanted ]] || { [[ -n $text ]] && ! grep -q -- "$text" "$scratch/log"; }; then
    tail -n 60 "$scratch/log"
    fail "expected exit $wanted and '$text', but got exit $status from: $*"
  fi
}

# The machine's own target. A prebuilt cargo-fuzz would pick musl.
host() { rustc -vV | sed -n 's/^host: //p'; }

# Builds a target as fuzz/run does with assertions, and prints the path of the program.
fuzzer() {
  local build=${CARGO_TARGET_DIR:-$PWD/target}/fuzz-run/checked
  cargo fuzz build --sanitizer none --no-trace-compares --target "$(host)" --target-dir "$build" "$1" >&2
  echo "$build/$(host)/release/$1"
}
