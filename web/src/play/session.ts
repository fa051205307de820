import { signal } from '@preact/signals';
import { get, post, Refusal } from '../api/http';
import type { GameState, NewGame, Outcome } from '../api/types';
import { complain, insist, trouble } from './notices';
import { receive } from './presenter';
import { atTitle, game, sending } from './store';
import { pause } from './time';

const POLL_MS = 1000;
const MAX_POLLS = 60;

export const signedIn = signal(false);

async function currentState() {
  try {
    const state = await get<GameState>('/api/game/state');
    signedIn.value = true;
    return state;
  } catch (error) {
    if (!(error instanceof Refusal) || (error.status !== 401 && error.code !== 'no_run')) throw error;
    signedIn.value = error.status !== 401;
    return undefined;
  }
}

/** Shows wherever the server says the player is: in their current run, or at the title without one. */
export async function catchUp() {
  try {
    const state = await insist(currentState);
    if (state) await receive(state);
    atTitle.value = !state || !game.value;
  } catch (error) {
    atTitle.value ??= true;
    complain(error);
  }
}

async function enter(open: () => Promise<void>) {
  if (sending.value) return;
  sending.value = true;
  try {
    await open();
    atTitle.value = !game.value;
  } catch (error) {
    complain(error);
  } finally {
    sending.value = false;
    trouble.value = undefined;
  }
}

export const startRun = (choices: NewGame) =>
  enter(async () => {
    if (!signedIn.value) await post('/api/auth/guest');
    signedIn.value = true;
    const outcome = await post<Outcome>('/api/game/new', choices);
    await (outcome ? receive(outcome.state, outcome.events) : awaitNewRun(game.value?.run_id));
  });

/** Asking for a new run again would start a second one, so this waits for the first to appear. */
async function awaitNewRun(previous: string | undefined) {
  for (let poll = 0; poll < MAX_POLLS; poll++) {
    trouble.value = 'Still drawing your chart…';
    await pause(POLL_MS);
    const state = await insist(currentState);
    if (state && state.run_id !== previous) return receive(state);
  }
  throw new Error('The voyage has not started yet. Try again in a moment.');
}

export const resumeRun = (run_id: string) =>
  enter(async () => {
    const state = await post<GameState>('/api/game/resume', { run_id });
    if (state) await receive(state);
  });
