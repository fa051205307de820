import { expect, onTestFinished, test, vi } from 'vitest';
import { cooldown, coolUntil } from './cooldown';

test('counts whole seconds down, rounded up, whatever the wall clock does', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  coolUntil(performance.now() + 2300);
  const seen = [cooldown.value];
  vi.setSystemTime('1999-01-01');
  for (const ms of [299, 1, 1000, 999, 1]) {
    vi.advanceTimersByTime(ms);
    seen.push(cooldown.value);
  }
  expect(seen).toEqual([3, 3, 2, 1, 1, 0]);
  expect(vi.getTimerCount()).toBe(0);
});
