import { performance } from 'node:perf_hooks';
import { afterEach, expect, test, vi } from 'vitest';
import { Budget } from '../sources/budget.ts';
import { Sampling } from './sampling.ts';

afterEach(() => vi.restoreAllMocks());

test.each([
  { busyShare: 0.5, weight: 1 },
  { busyShare: 0.95, weight: 0 },
])(
  'a thread that is busy for $busyShare of the time gives its savings a weight of $weight',
  ({ busyShare, weight }) => {
    const budget = new Budget(0.005, 'requests');
    const sampling = new Sampling(budget);
    const request = { name: 'job', kind: 0, attributes: {} };
    const idleTime = vi.spyOn(performance.nodeTiming, 'idleTime', 'get');
    for (let startMs = 0; startMs < 2000; startMs += 100) {
      idleTime.mockReturnValue((startMs + 100) * (1 - busyShare));
      sampling.ended(request, startMs, 100e6);
    }
    expect(sampling.weightOf(request, false, 2000)).toBe(1);
    budget.charge(60, 2000);
    expect(sampling.weightOf(request, false, 2000)).toBe(weight);
  },
);
