import { afterEach, expect, test, vi } from 'vitest';
import { Pending, Unreachable } from '../api/problems';
import { insist, trouble } from './notices';

afterEach(() => vi.useRealTimers());

test('a request that stays pending is given up after a minute', async () => {
  vi.useFakeTimers();
  const request = vi.fn(() => Promise.reject(new Pending()));
  const givenUp = expect(insist(request)).rejects.toThrow('sail another');

  await vi.advanceTimersByTimeAsync(59_000);
  expect(trouble.value).toContain('far longer');
  await vi.advanceTimersByTimeAsync(3000);

  await givenUp;
  expect(trouble.value).toBeUndefined();
});

test('an outage is waited out however long it lasts', async () => {
  vi.useFakeTimers();
  const request = vi.fn(() => Promise.reject<string>(new Unreachable('Connection lost.')));
  const answer = insist(request);

  await vi.advanceTimersByTimeAsync(600_000);
  request.mockResolvedValue('back');
  await vi.advanceTimersByTimeAsync(2000);

  expect(await answer).toBe('back');
});
