# Copy this to .github/workflows/. It expects otel-timemory among your devDependencies, and bench.js to run a fixed workload.
# Each push to main adds one profile to the branch `profiles`. Make that branch once:
#   git switch --orphan profiles && git commit --allow-empty -m 'Keep profiles' && git push -u origin profiles
name: Performance history

on:
  push:
    branches: [main]

permissions:
  contents: write

# One at a time, so that no two jobs push to the branch at once.
concurrency: performance-history

jobs:
  history:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          path: app
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22

      # The profile takes its revision from GITHUB_SHA.
      - name: Measure
        working-directory: app
        run: npm ci && npx otel-timemory run -o ../this-run -- node bench.js

      - uses: actions/checkout@v4
        with:
          ref: profiles
          path: profiles
      - name: Keep the run
        working-directory: profiles
        run: |
          gzip -c ../this-run/profile.json > "$GITHUB_RUN_NUMBER-$GITHUB_RUN_ATTEMPT.json.gz"
          git add .
          git -c user.name=github-actions -c user.email=github-actions@users.noreply.github.com commit -m "Profile $GITHUB_SHA"
          git push

      - name: Draw the charts
        run: app/node_modules/.bin/otel-timemory history profiles -o history.html
      - uses: actions/upload-artifact@v4
        with:
          name: history
          path: history.html

      - name: Look for a recent slowdown
        run: app/node_modules/.bin/otel-timemory history profiles --fail-within 5 --format markdown >> "$GITHUB_STEP_SUMMARY"
