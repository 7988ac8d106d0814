# Copy this to .github/workflows/. It expects otel-timemory among your devDependencies, and bench.js to run a fixed workload.
name: Performance

on: pull_request

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      # Both sides run in one job, taking turns. Runs from two machines differ by more than most regressions.
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          path: head
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci --prefix base && npm ci --prefix head

      - name: Compare
        run: >
          head/node_modules/.bin/otel-timemory compare
          --run 'cd base && node bench.js' 'cd head && node bench.js'
          --output-path profiles --format markdown >> "$GITHUB_STEP_SUMMARY"

      - name: Draw the differential flame graph
        if: ${{ !cancelled() }}
        # Status 1 is the regression that the last step has reported already.
        run: >
          head/node_modules/.bin/otel-timemory compare
          --base profiles/*/base-* --head profiles/*/head-* -o profiles/comparison.html || test $? -eq 1

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: profiles
          path: profiles
