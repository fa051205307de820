import { signal } from '@preact/signals';

/** Whole seconds until the next move, rounded up. */
export const cooldown = signal(0);

let tick: ReturnType<typeof setTimeout> | undefined;

/** Counts down to a moment on the monotonic clock, so that a wrong wall clock does no harm. */
export function coolUntil(end: number) {
  clearTimeout(tick);
  const left = Math.max(0, end - performance.now());
  cooldown.value = Math.ceil(left / 1000);
  if (left > 0) tick = setTimeout(() => coolUntil(end), Math.ceil(left % 1000) || 1000);
}
