name: Nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable && rustup component add llvm-tools
      # A cache never changes, so each night saves a new one and restores the newest.
      - uses: actions/cache/restore@v6
        with:
          path: fuzz/corpus
          key: corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: corpus-
      - run: fuzz/run 3000
      - run: fuzz/run 600 parse
      - run: for target in differential calls parse; do .ci/minimize-corpus "$target"; done
      - name: Keep the corpus, after a finding too
        if: always()
        uses: actions/cache/save@v6
        with:
          path: fuzz/corpus
          key: corpus-${{ github.run_id }}-${{ github.run_attempt }}
      - run: .ci/coverage
      - name: Property suites, longer and with a new seed
        run: cargo test --locked -p diff2048-tests --test suites -- proptests quickchecks
        env:
          DIFF2048_CASES: 5000
          DIFF2048_SEED: ${{ github.run_id }}
      - name: Draw failing cases
        if: failure() && hashFiles('fuzz/artifacts/**') != ''
        run: cargo run -p diff2048 -- replay fuzz/artifacts --shrink --html fuzz/artifacts/report.html || true
      - name: Keep failing cases
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: failures
          path: fuzz/artifacts
          if-no-files-found: ignore

  planted-bugs:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable
      - run: cargo install --locked cargo-fuzz@0.13.2
      - run: .ci/check-planted-bugs

  cross:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable
      - run: rustup target add x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-unknown-linux-gnu
      - run: sudo apt-get update && sudo apt-get install -y qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
      - run: .ci/check-systems
