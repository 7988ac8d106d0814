import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { app } from '../../../../test/support/app.mjs';
import { program } from '../../../../test/support/outside.mjs';
import { formatTime } from './time-format.ts';

test.skipIf(process.platform !== 'linux' || !program('date'))("each conversion is what the system's date gives", () => {
  const format = [...'aAbBcCdDeFhHIjmMprRsSTuwxXyYz%'].map((letter) => `%${letter}`).join('|');
  for (const seconds of [1_704_067_205, 1_735_646_400, 1_720_393_199]) {
    const env = { ...process.env, LC_ALL: 'C' };
    const expected = execFileSync('date', [`--date=@${seconds}`, `+${format}`], { encoding: 'utf8', env });
    expect(formatTime(format, new Date(1000 * seconds))).toBe(expected.trimEnd());
  }
});

test('a conversion that is not supported warns once', async () => {
  const user = app({ 'main.cjs': "require('otel-timemory/regions').region('a', () => {});" });
  const { stderr } = await user.node('main.cjs', {
    env: { TIMEMORY_TIME_OUTPUT: 'ON', TIMEMORY_TIME_FORMAT: 'week-%V' },
  });
  expect(stderr.match(/%V is not supported/g)).toHaveLength(1);
});
