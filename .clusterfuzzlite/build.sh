#!/usr/bin/env bash
# Builds the targets that must never crash into $OUT, each with its seeds. The canary stays out.
set -euo pipefail
cd "$(dirname "$0")"
# ClusterFuzzLite runs a copy of this script from the folder above the checkout.
if [[ -d diff2048 ]]; then cd diff2048; else cd ..; fi

host=$(rustc -vV | sed -n 's/^host: //p')
for target in differential calls parse; do
  cargo fuzz build --target "$host" "$target"
  cp "target/$host/release/$target" "$OUT/"
  python3 -m zipfile -c "$OUT/${target}_seed_corpus.zip" "fuzz/seeds/$target"/*
done
