import { signal } from '@preact/signals';
import { post, Refusal } from '../api/http';
import type { Action, Outcome } from '../api/types';
import { cooldown } from './cooldown';
import { announce, complain, insist, trouble } from './notices';
import { receive } from './presenter';
import { catchUp } from './session';
import { busy, game, sending } from './store';
import { pause } from './time';

const ASK_AGAIN_MS = 500;

/** An action with a warning, waiting for the player's yes or no. */
export const question = signal<{ action: Pick<Action, 'label' | 'warning'>; answer: (yes: boolean) => void }>();

export const isReady = (action: Action) => !busy.value && !(action.has_cooldown && cooldown.value > 0);

export const moveTo = (place: string) => game.value?.actions.find((action) => action.body.to === place);

export const offerOf = (type: string, id?: string) =>
  game.value?.actions.find(({ body }) => body.type === type && body.id === id);

export async function confirmed(action: Pick<Action, 'label' | 'warning'>) {
  const yes = await new Promise<boolean>((answer) => (question.value = { action, answer }));
  question.value = undefined;
  return yes;
}

/** Sends an action and shows what came of it. Gives nothing if it did not happen. */
export async function perform(action: Action): Promise<Outcome | undefined> {
  if (!isReady(action) || question.value) return undefined;
  if (action.warning && !(await confirmed(action))) return undefined;
  sending.value = true;
  try {
    const outcome = await deliver(action);
    if (outcome.state.run_id === game.value?.run_id) await receive(outcome.state, outcome.events);
    return outcome;
  } catch (error) {
    if (error instanceof Refusal && error.code === 'stale_state') {
      announce('This voyage has moved on, perhaps in another tab. Here is where it stands.');
    } else {
      complain(error);
    }
    await catchUp();
    return undefined;
  } finally {
    sending.value = false;
  }
}

/** The body names the state that it answers, so it takes effect once however often it is sent. */
async function deliver({ path, body }: Action) {
  for (;;) {
    const outcome = await insist(() => post<Outcome>(path, body));
    if (outcome) return outcome;
    trouble.value = 'The server has your order and is still working on it…';
    await pause(ASK_AGAIN_MS);
  }
}
