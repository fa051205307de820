import { batch, computed, signal } from '@preact/signals';
import { get, post, whenSignInEnds } from '../api/http';
import { isRefusal, SIGN_IN_ENDED } from '../api/problems';
import type { GameState, Happening, Session } from '../api/types';
import { asked, forgetLink } from '../together/links';
import { complain, complaint, dismissComplaint, insist } from './notices';
import { receive } from './presenter';
import { forgetRequest } from './requestIds';
import { atTitle, game } from './store';
import { currentVisit, endVisit } from './visit';

/** The run that this tab is on, whatever other tabs start. It outlasts a reload. */
const TAB_RUN = 'echoes.run';

export const session = signal<Session>();
export const signedIn = computed(() => !!session.value?.signed_in);

export async function askSession() {
  const now = await get<Session>('/api/auth/session');
  if (!now.signed_in && (signedIn.value || sessionStorage.getItem(TAB_RUN))) signInEnded();
  return (session.value = now);
}

function signInEnded() {
  sessionStorage.clear();
  batch(() => {
    session.value &&= { ...session.value, signed_in: false, identified: false, name: null, current_run: null };
    // Any guest can watch.
    if (asked.value.has('watch')) return;
    toTitle();
    complaint.value = SIGN_IN_ENDED;
  });
}
whenSignInEnds(signInEnded);

let becoming: Promise<void> | undefined;

/** A second guest would take the cookie from the first, and its runs with it, so the server is asked before one is made. */
export async function beSomeone() {
  if (signedIn.value) return;
  becoming ??= becomeGuest().finally(() => (becoming = undefined));
  await becoming;
}

async function becomeGuest() {
  const now = await askSession();
  if (now.signed_in) return;
  await post('/api/auth/guest');
  session.value = { ...now, signed_in: true };
}

/** Stops waiting for anything, and shows the title. */
export function toTitle() {
  endVisit();
  batch(() => {
    dismissComplaint();
    if (!atTitle.value) forgetLink();
    atTitle.value = true;
  });
}

/** Puts this tab on a run. It stays where it is if the run cannot be shown. */
export async function showRun(state: GameState, events: Happening[] = []) {
  const visit = currentVisit();
  await receive(state, events);
  if (visit.aborted || game.value?.run_id !== state.run_id) return;
  if (sessionStorage.getItem(TAB_RUN) !== state.run_id) forgetRequest();
  sessionStorage.setItem(TAB_RUN, state.run_id);
  batch(() => {
    forgetLink();
    atTitle.value = false;
  });
}

let catchingUp: Promise<void> | undefined;

/** Shows where this tab's run stands, or else the player's current run, or else the title. */
export const catchUp = () => (catchingUp ??= load().finally(() => (catchingUp = undefined)));

async function load() {
  try {
    const { current_run } = await insist(askSession);
    const run_id = sessionStorage.getItem(TAB_RUN) ?? current_run;
    if (run_id) await showRun(await insist(() => get<GameState>('/api/game/state', { run_id })));
  } catch (error) {
    if (isRefusal(error, 'no_such_run', 'no_run')) {
      sessionStorage.removeItem(TAB_RUN);
      toTitle();
    }
    complain(error);
  }
  atTitle.value ??= true;
}
