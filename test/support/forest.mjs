/** Spans `{ name, parent, start, end }` whose children overlap, outlive their parents and start before or after them. */
export function randomForest(random, size, names = ['a', 'b', 'c', 'd'], maxDepth = 100) {
  const spans = [];
  for (let id = 0; id < size; id++) {
    const chosen = id === 0 || random() < 0.08 ? undefined : spans[Math.max(0, id - 1 - random.int(12))];
    const parent = chosen?.depth === maxDepth ? chosen.parent : chosen;
    const room = parent ? parent.end - parent.start : 0;
    const start = parent ? parent.start + random.int(room * 1.2 + 50) - random.int(20) : 100_000 + random.int(1e6);
    spans.push({
      id,
      name: random.pick(names),
      parent,
      depth: (parent?.depth ?? 0) + 1,
      start,
      end: start + random.int(room * 0.8 + (parent ? 40 : 20_000)),
    });
  }
  return spans;
}

/** Starts and ends in a random order, in which only a parent's start must come before its children's. */
export function randomOrder(random, spans) {
  const events = [];
  const open = [];
  for (const span of spans) {
    events.push(['start', span]);
    open.push(span);
    while (open.length > 0 && random() < 0.48) events.push(['end', open.splice(random.int(open.length), 1)[0]]);
  }
  while (open.length > 0) events.push(['end', open.splice(random.int(open.length), 1)[0]]);
  return events;
}

export function timeOrder(spans) {
  const events = spans.flatMap((span) => [
    ['start', span, span.start],
    ['end', span, span.end],
  ]);
  return events.sort((a, b) => a[2] - b[2]);
}

function unionWithin(intervals, from, until) {
  let covered = 0;
  let reached = from;
  for (const { start, end } of intervals.toSorted((a, b) => a.start - b.start)) {
    covered += Math.max(0, Math.min(end, until) - Math.max(start, reached));
    reached = Math.max(reached, Math.min(end, until));
  }
  return covered;
}

/** `{ path: { laps, sum, min, max, self } }` straight from the definitions. Names `hide` and `drop` obey those rules. */
export function bruteForce(spans, counts = () => true) {
  const ancestry = (span) => (span ? [...ancestry(span.parent), span] : []);
  const kept = spans.filter((span) => span.name !== 'hide' && !ancestry(span).some(({ name }) => name === 'drop'));
  const descendants = new Map(spans.map((span) => [span, []]));
  for (const span of kept)
    for (const above of ancestry(span.parent)) if (counts(above, span)) descendants.get(above).push(span);
  const paths = {};
  for (const span of kept) {
    const path = ancestry(span).flatMap(({ name }) => (name === 'hide' ? [] : name));
    const duration = span.end - span.start;
    const { laps = 0, sum = 0, min = duration, max = duration, self = 0 } = paths[path.join(' > ')] ?? {};
    paths[path.join(' > ')] = {
      laps: laps + 1,
      sum: sum + duration,
      min: Math.min(min, duration),
      max: Math.max(max, duration),
      self: self + duration - unionWithin(descendants.get(span), span.start, span.end),
    };
  }
  return paths;
}

export const figuresOf = ({ laps, sum, min, max, self }) => ({ laps, sum, min, max, self: self.sum });

/**
 * `{ path: [critical, backgroundCalls, afterRoot, selfBefore, selfAfter] }`, by the rules of docs/numbers.md as
 * they are worded, with no order or stack. For one service, and internal spans.
 */
export function bruteForceLatency(spans) {
  const ancestry = (span) => (span ? [...ancestry(span.parent), span] : []);
  const kept = spans.filter((span) => span.name !== 'hide' && !ancestry(span).some(({ name }) => name === 'drop'));
  const above = (span) => ancestry(span.parent).filter(({ name }) => name !== 'hide');
  const endsBy = (span, time) => span.end - time <= (span.end - span.start) / 10;
  const waiters = new Map();
  const isBackground = (span) => above(span).length > 0 && !waiters.get(span);
  for (const span of kept) {
    const waits = (other) => !isBackground(other) && span.end >= other.start && endsBy(span, other.end);
    waiters.set(span, above(span).findLast(waits));
  }
  const critical = new Map();
  const shareOut = (waiter, from, until) => {
    const waitedFor = kept.filter((span) => waiters.get(span) === waiter);
    critical.set(waiter, Math.max(0, until - from));
    for (let cursor = waiter.end, isFirst = true; ; isFirst = false) {
      const [taken] = waitedFor
        .filter((span) => Math.min(span.end, cursor) > Math.max(span.start, waiter.start))
        .filter((span) => isFirst || endsBy(span, cursor))
        .sort(
          (a, b) =>
            Math.abs(a.end - cursor) - Math.abs(b.end - cursor) ||
            a.end - b.end ||
            a.start - b.start ||
            a.name.localeCompare(b.name) ||
            a.id - b.id,
        );
      if (!taken) return;
      const [start, end] = [Math.max(taken.start, from), Math.min(taken.end, cursor, until)];
      critical.set(waiter, critical.get(waiter) - Math.max(0, end - start));
      shareOut(taken, start, end);
      cursor = taken.start;
    }
  };
  for (const span of kept) if (above(span).length === 0) shareOut(span, span.start, span.end);

  const inside = new Map(kept.map((span) => [span, []]));
  for (const span of kept) {
    for (const other of above(span)) {
      if (Math.min(span.end, other.end) > Math.max(span.start, other.start)) inside.get(other).push(span);
    }
  }
  const paths = {};
  for (const span of kept) {
    const path = [...above(span), span];
    const below = inside.get(span);
    const figures = [
      critical.get(span) ?? 0,
      Number(isBackground(span)),
      Math.max(0, span.end - Math.max(span.start, path[0].end)),
      below.length > 0 ? Math.max(0, Math.min(...below.map(({ start }) => start)) - span.start) : 0,
      below.length > 0 ? Math.max(0, span.end - Math.max(...below.map(({ end }) => end))) : 0,
    ];
    const key = path.map(({ name }) => name).join(' > ');
    paths[key] = figures.map((figure, i) => figure + (paths[key]?.[i] ?? 0));
  }
  return paths;
}

export const latencyOf = (node) => [
  node.critical,
  node.backgroundCalls,
  node.afterRoot,
  node.selfBefore,
  node.selfAfter,
];
