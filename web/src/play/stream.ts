import { signal } from '@preact/signals';
import type { Outcome } from '../api/types';

const REOPEN_MS = 2000;

export const streamLost = signal(false);

/**
 * Follows the player's current run until the returned function is called. A hidden tab closes its stream, since a
 * browser allows only six connections to a host.
 */
export function listen(onOutcome: (outcome: Outcome) => void, onRefused?: () => void) {
  let source: EventSource | undefined;
  let reopening: ReturnType<typeof setTimeout> | undefined;

  function close() {
    clearTimeout(reopening);
    source?.close();
  }

  function open() {
    close();
    if (document.hidden) return;
    source = new EventSource('/api/game/stream');
    source.onopen = () => (streamLost.value = false);
    source.onmessage = ({ data }: MessageEvent<string>) => onOutcome(JSON.parse(data) as Outcome);
    source.onerror = () => {
      streamLost.value = true;
      // The browser reconnects after a broken connection, but gives up after any answer other than 200.
      if (source?.readyState !== EventSource.CLOSED) return;
      reopening = setTimeout(open, REOPEN_MS);
      onRefused?.();
    };
  }

  const listeners = new AbortController();
  document.addEventListener('visibilitychange', open, { signal: listeners.signal });
  window.addEventListener('online', open, { signal: listeners.signal });
  open();
  return () => {
    listeners.abort();
    close();
    streamLost.value = false;
  };
}
