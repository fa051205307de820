import { computed, signal } from '@preact/signals';
import { Failure, Pending, Unreachable, wordsFor } from '../api/problems';
import { pause } from './time';
import { currentVisit, unlessGivenUp, wasGivenUp } from './visit';

const NOTICE_MS = 5000;
const RETRY_MS = 1500;
const ASK_AGAIN_MS = 500;
const OVERDUE_MS = 20_000;
/** Each sending of a request that is parked on the server is parked too. */
const GIVE_UP_MS = 60_000;
const GIVEN_UP = 'The game has not finished that in a minute. Your voyages are saved: try later, or sail another.';
const OVERDUE = 'This is taking far longer than it should. The voyage is saved, and you can sail another meanwhile.';

export const retrying = (cause: string) => `${cause} Your voyages are saved; trying again…`;

/** Something worth a moment's attention. */
export const notice = signal<string>();
/** What last went wrong. It stays until the player dismisses it or goes on. */
export const complaint = signal<string>();

const waits = signal<{ request: unknown; words: string }[]>([]);
/** What the client is waiting for, for as long as it lasts. */
export const trouble = computed(() => waits.value[0]?.words);

let fade: ReturnType<typeof setTimeout> | undefined;

export function announce(text: string) {
  notice.value = text;
  clearTimeout(fade);
  fade = setTimeout(() => (notice.value = undefined), NOTICE_MS);
}

export function complain(error: unknown) {
  if (!wasGivenUp(error)) complaint.value = wordsFor(error);
}

export const dismissComplaint = () => (complaint.value = undefined);

/** Repeats a request that is safe to repeat until it has an outcome or is no longer wanted, and says so meanwhile. */
export async function insist<T>(request: () => Promise<T>, wanted = currentVisit()): Promise<T> {
  let pendingSince: number | undefined;
  const others = () => waits.value.filter((wait) => wait.request !== request);
  try {
    for (;;) {
      try {
        wanted.throwIfAborted();
        return await unlessGivenUp(request(), wanted);
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        const pending = error instanceof Pending;
        const waited = pending ? performance.now() - (pendingSince ??= performance.now()) : 0;
        if (waited > GIVE_UP_MS) throw new Failure(GIVEN_UP, { cause: error });
        const words = !pending ? retrying(error.message) : waited < OVERDUE_MS ? error.message : OVERDUE;
        waits.value = [{ request, words }, ...others()];
        await unlessGivenUp(pause(pending ? ASK_AGAIN_MS : RETRY_MS), wanted);
      }
    }
  } finally {
    waits.value = others();
  }
}
