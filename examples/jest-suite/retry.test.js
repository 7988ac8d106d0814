const { retryLater } = require('./shop.cjs');

test('retries after an hour', async () => {
  jest.useFakeTimers();
  const retried = retryLater();
  jest.advanceTimersByTime(3_600_000);
  await expect(retried).resolves.toBeUndefined();
});
