import { expect, test, vi } from 'vitest';
import { retryLater } from './shop.cjs';

test('retries after an hour', async () => {
  vi.useFakeTimers();
  const retried = retryLater();
  vi.advanceTimersByTime(3_600_000);
  await expect(retried).resolves.toBeUndefined();
});
