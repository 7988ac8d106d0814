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

  # Counts need no second side and no quiet machine. This runs the test suite as it is.
  n-plus-one:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - run: npx otel-timemory run --instrument -- npm test
      - run: npx otel-timemory explain --check --output findings.sarif

      - name: Put the findings on their lines
        if: ${{ !cancelled() && hashFiles('findings.sarif') != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: findings.sarif
          category: otel-timemory
