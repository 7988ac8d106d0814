import { expect, test } from 'vitest';
import { seeded } from '../../../../test/support/random.mjs';
import { SampleWeigher } from './sample-weigher.ts';
import { SliceLog } from './slice-log.ts';
import { SAMPLE_INTERVAL_MS } from './v8-sampler.ts';

test('functions of very different lengths each get their time, though the sampler misses half of one path', () => {
  const random = seeded(3);
  const [a, b] = [{ label: 'a' }, { label: 'b' }];
  const functions = [
    { name: 'brief', span: a, ms: 0.5, seen: 1 },
    { name: 'middling', span: a, ms: 4, seen: 1 },
    { name: 'lengthy', span: a, ms: 100, seen: 1 },
    { name: 'missed', span: b, ms: 0.5, seen: 0.5 },
  ].map((it) => ({ ...it, spent: 0, weighed: 0 }));
  const [weigher, log] = [new SampleWeigher(), new SliceLog()];
  let [now, tick] = [0, 0];
  for (let reading = 0; reading < 200; reading++) {
    const samples = [];
    for (const run of Array.from({ length: 40 }, (_, i) => functions[i === 0 ? 2 : [0, 1, 3][i % 3]])) {
      now += 1 + 5 * random();
      log.add(run.span, now, now + run.ms);
      for (; tick < now + run.ms; tick += SAMPLE_INTERVAL_MS) {
        if (tick >= now && random() < run.seen)
          samples.push({ atMs: tick, run, stack: { callFrame: { functionName: run.name } } });
      }
      now += run.ms;
      run.spent += run.ms;
    }
    weigher.weigh(samples, log, ({ run }, span, ms) => {
      if (span === run.span) run.weighed += ms;
    });
    log.clear();
  }
  for (const { name, spent, weighed } of functions) expect(Math.abs(weighed / spent - 1), name).toBeLessThan(0.1);
});
