import { signal } from '@preact/signals';
import { get, post } from '../api/http';
import type { GameState, NewGame, Outcome, Session } from '../api/types';
import { complain, insist, trouble } from './notices';
import { receive } from './presenter';
import { atTitle, game, sending } from './store';
import { listen } from './stream';
import { pause } from './time';

const LONGEST_START_MS = 60_000;

export const signedIn = signal(false);

async function currentState() {
  const session = await get<Session>('/api/auth/session');
  signedIn.value = session.signed_in;
  return session.current_run ? get<GameState>('/api/game/state') : undefined;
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

/** For a link to a seed, which opens on the title whatever run is in progress. */
export async function offerSeed() {
  signedIn.value = (await insist(() => get<Session>('/api/auth/session'))).signed_in;
  atTitle.value = true;
}

export async function beSomeone() {
  if (!signedIn.value) await post('/api/auth/guest');
  signedIn.value = true;
}

async function enter(open: () => Promise<void>) {
  if (sending.value) return;
  sending.value = true;
  try {
    await open();
    // A reload should find this run, not the link that led to it.
    history.replaceState(null, '', '/');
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
    await beSomeone();
    const outcome = await post<Outcome>('/api/game/new', choices);
    await (outcome ? receive(outcome.state, outcome.events) : awaitNewRun(game.value?.run_id));
  });

/** Asking for a new run again would start a second one, so this waits for the first to come down the stream. */
async function awaitNewRun(previous: string | undefined) {
  trouble.value = 'Still drawing your chart…';
  let stop: (() => void) | undefined;
  const started = new Promise<Outcome>((resolve) => {
    stop = listen((outcome) => {
      if (outcome.state.run_id !== previous) resolve(outcome);
    });
  });
  const outcome = await Promise.race([started, pause(LONGEST_START_MS)]);
  stop?.();
  if (!outcome) throw new Error('The voyage has not started yet. Try again in a moment.');
  await receive(outcome.state, outcome.events);
}

export const resumeRun = (run_id: string) =>
  enter(async () => {
    const state = await post<GameState>('/api/game/resume', { run_id });
    if (state) await receive(state);
  });
