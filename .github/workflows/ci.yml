name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      # The nightly run fuzzes longer, and gives the property suites more cases and a new seed.
      FUZZ_SECONDS: ${{ github.event_name == 'schedule' && 1800 || 20 }}
      DIFF2048_CASES: ${{ github.event_name == 'schedule' && 5000 || 128 }}
      DIFF2048_SEED: ${{ github.event_name == 'schedule' && github.run_id || 12100 }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: .ci/run
      - name: Keep crash files
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: crash-files
          path: fuzz/artifacts
          if-no-files-found: ignore
