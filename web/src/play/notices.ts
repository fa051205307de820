import { signal } from '@preact/signals';
import { Throttled, Unreachable } from '../api/http';
import { pause } from './time';

const NOTICE_MS = 5000;
const RETRY_MS = 1500;
export const RECONNECTING = 'Connection lost. Your voyage is saved; reconnecting…';

/** Something worth a moment's attention. */
export const notice = signal<string>();
/** What the client is waiting for, for as long as it lasts. */
export const trouble = signal<string>();

let fade: ReturnType<typeof setTimeout> | undefined;

export function announce(text: string) {
  notice.value = text;
  clearTimeout(fade);
  fade = setTimeout(() => (notice.value = undefined), NOTICE_MS);
}

export function complain(error: unknown) {
  announce(error instanceof Error ? error.message : String(error));
}

/** Repeats a request that is safe to repeat until the server answers, and says so meanwhile. */
export async function insist<T>(request: () => Promise<T>): Promise<T> {
  try {
    for (;;) {
      try {
        return await request();
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        trouble.value = error instanceof Throttled ? error.message : RECONNECTING;
        await pause(RETRY_MS);
      }
    }
  } finally {
    trouble.value = undefined;
  }
}
