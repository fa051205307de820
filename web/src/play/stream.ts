import { signal } from '@preact/signals';
import type { Outcome } from '../api/types';

const REOPEN_MS = 2000;

export const streamLost = signal(false);

type Relay = { claimed: number } | { released: true } | { lost: boolean } | { outcome: Outcome };

/**
 * Follows one run until the returned function is called. A browser allows only six connections to a
 * host, so of the tabs on a run, the one last looked at holds the stream and relays it to the others.
 */
export function listen(run: string, onOutcome: (outcome: Outcome) => void, onRefused: () => void) {
  const tabs = new BroadcastChannel(`echoes.stream.${run}`);
  let source: EventSource | undefined;
  let claimed = 0;
  let reopening: ReturnType<typeof setTimeout> | undefined;

  function hear(relay: Relay) {
    if ('claimed' in relay && relay.claimed > claimed) close();
    if (document.hidden) return;
    if ('released' in relay) open();
    if ('lost' in relay) streamLost.value = relay.lost;
    if ('outcome' in relay) onOutcome(relay.outcome);
  }

  function share(relay: Relay) {
    tabs.postMessage(relay);
    hear(relay);
  }

  function close() {
    clearTimeout(reopening);
    source?.close();
    source = undefined;
  }

  function release() {
    if (source) tabs.postMessage({ released: true });
    close();
  }

  function open() {
    if (document.hidden) {
      release();
      return;
    }
    close();
    // The fraction settles a tie between tabs that claim at once.
    claimed = Date.now() + Math.random();
    share({ claimed });
    source = new EventSource(`/api/runs/${run}/stream`);
    let flowing = false;
    source.onmessage = ({ data }: MessageEvent<string>) => {
      if (!flowing) share({ lost: false });
      flowing = true;
      share({ outcome: JSON.parse(data) as Outcome });
    };
    source.onerror = () => {
      // The server also ends sound streams, as on unsharing, so only a failure to get one back is worth telling.
      if (!flowing) share({ lost: true });
      flowing = false;
      // The browser reconnects after a broken connection, but gives up after any answer other than 200.
      if (source?.readyState !== EventSource.CLOSED) return;
      reopening = setTimeout(open, REOPEN_MS);
      onRefused();
    };
  }

  const listeners = new AbortController();
  tabs.onmessage = ({ data }: MessageEvent<Relay>) => hear(data);
  document.addEventListener('visibilitychange', open, listeners);
  window.addEventListener('online', open, listeners);
  window.addEventListener('offline', () => (streamLost.value = true), listeners);
  window.addEventListener(
    'focus',
    () => {
      if (!source) open();
    },
    listeners,
  );
  window.addEventListener('pagehide', release, listeners);
  open();
  return () => {
    listeners.abort();
    release();
    tabs.close();
    streamLost.value = false;
  };
}
