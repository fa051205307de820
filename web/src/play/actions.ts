import { effect, signal } from '@preact/signals';
import { postAction } from '../api/http';
import { failureOf } from '../api/problems';
import type { Action, Outcome } from '../api/types';
import { cooldown } from './cooldown';
import { complain, dismissComplaint, insist } from './notices';
import { receive } from './presenter';
import { catchUp } from './session';
import { atTitle, busy, game, sending } from './store';
import { currentVisit } from './visit';

/** An action with a warning, waiting for the player's yes or no. */
export const question = signal<{ action: Pick<Action, 'label' | 'warning'>; answer: (yes: boolean) => void }>();

export const isReady = (action: Action) => !busy.value && !(action.has_cooldown && cooldown.value > 0);

export const moveTo = (place: string) => game.value?.actions.find((action) => action.body.to === place);

export const offerOf = (type: string, id?: string) =>
  game.value?.actions.find(({ body }) => body.type === type && body.id === id);

/** A question is about one state, so it is withdrawn when the run moves on or the player leaves it. */
export async function confirmed(action: Pick<Action, 'label' | 'warning'>) {
  const asked = game.value;
  let stopWatching: (() => void) | undefined;
  const yes = await new Promise<boolean>((answer) => {
    question.value = { action, answer };
    stopWatching = effect(() => {
      const movedOn = game.value?.run_id !== asked?.run_id || game.value?.seq !== asked?.seq;
      if (movedOn) complain(failureOf(409, { code: 'stale_state' }));
      if (movedOn || atTitle.value) answer(false);
    });
  });
  stopWatching?.();
  question.value = undefined;
  return yes;
}

/** Sends an action and shows what came of it. Gives nothing if it did not happen. */
export async function perform(action: Action): Promise<Outcome | undefined> {
  if (!isReady(action) || question.value) return undefined;
  if (action.warning && !(await confirmed(action))) return undefined;
  const visit = currentVisit();
  sending.value = true;
  dismissComplaint();
  try {
    // The body names the state that it answers, so it takes effect once however often it is sent.
    const outcome = await insist(() => postAction(action));
    await receive(outcome.state, outcome.events);
    return outcome;
  } catch (error) {
    complain(error);
    if (!visit.aborted) await catchUp();
    return undefined;
  } finally {
    sending.value = false;
  }
}
