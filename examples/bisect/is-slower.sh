#!/bin/sh
# For `git bisect run`: tells whether the checked-out commit is slower than a built checkout of a good one.
#   git bisect run sh ../is-slower.sh ../good 'npm ci && npm run build' 'node bench.js' --threshold 10%
# Keep this script and otel-timemory outside the repository, since bisecting changes what is checked out.
GOOD=$1
BUILD=$2
WORKLOAD=$3
shift 3
SKIP=125
ABORT=255

# A mistake in the set-up must stop the search, and not be taken for a bad commit or a broken one.
[ -d "$GOOD" ] && "${OTEL_TIMEMORY:=otel-timemory}" --version >/dev/null || exit $ABORT

sh -c "$BUILD" || exit $SKIP

profiles=$(mktemp -d) || exit $ABORT
trap 'rm -rf "$profiles"' EXIT
export GOOD
"$OTEL_TIMEMORY" compare --output-path "$profiles" "$@" --run "cd \"\$GOOD\" && $WORKLOAD" "$WORKLOAD"

# Status 2 is a workload that failed. git would take it for a slow commit.
case $? in
  0) exit 0 ;;
  1) exit 1 ;;
  2) exit $SKIP ;;
  *) exit $ABORT ;;
esac
