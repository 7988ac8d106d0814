import type { View } from '#core/views';
import { amountNameOf, framesOf, rising, stacksOf } from '../stacks/index.ts';

/** A sampled profile, with one weighted sample per path. */
export function speedscopeJson(view: View, warn: (message: string) => void): string {
  const { unit } = view.component;
  const { names, functions, stacks } = stacksOf(view);
  const samples = rising(stacks, warn);
  const profile = {
    type: 'sampled',
    name: amountNameOf(view),
    unit: unit === 'ns' ? 'nanoseconds' : unit === 'bytes' ? unit : 'none',
    startValue: 0,
    endValue: samples.reduce((sum, { amount }) => sum + amount, 0),
    samples: samples.map(framesOf),
    weights: samples.map(({ amount }) => amount),
  };
  const file = {
    $schema: 'https://www.speedscope.app/file-format-schema.json',
    exporter: 'otel-timemory',
    name: profile.name,
    shared: {
      frames: names.map((name, i) => ({
        name,
        file: functions.get(i)?.file || undefined,
        line: functions.get(i)?.line || undefined,
      })),
    },
    profiles: [profile],
  };
  return `${JSON.stringify(file)}\n`;
}
