import { get, post } from '../api/http';
import { isRefusal, Pending, Refusal, reworded } from '../api/problems';
import type { GameState, Happening, NewGame, Outcome, RunPage } from '../api/types';
import type { Almanac } from '../together/types';
import { complain, dismissComplaint, insist } from './notices';
import { forgetRequest, requestIdFor } from './requestIds';
import { beSomeone, showRun } from './session';
import { sending } from './store';
import { endVisit } from './visit';

interface Opening {
  state: GameState;
  events?: Happening[];
}

export async function almanac() {
  await beSomeone();
  return get<Almanac>('/api/voyages');
}

async function enter(open: () => Promise<Opening>) {
  if (sending.value) return;
  endVisit();
  dismissComplaint();
  sending.value = true;
  try {
    const { state, events } = await open();
    await showRun(state, events);
  } catch (error) {
    complain(error);
  } finally {
    sending.value = false;
  }
}

/** Makes one run, however often the request has to be sent and however often the player asks. */
async function create(path: string, body: object) {
  await insist(beSomeone);
  const request_id = requestIdFor({ path, body });
  let failure: unknown;
  try {
    return await insist(() =>
      post<Outcome>(path, { ...body, request_id }).catch((error: unknown) => {
        failure = error;
        throw error;
      }),
    );
  } catch (error) {
    // A player who gives up on a run that will not open wants another, not the same one again.
    if (failure instanceof Refusal || failure instanceof Pending) forgetRequest();
    throw error;
  }
}

const resume = async (run_id: string) => ({ state: await post<GameState>('/api/game/resume', { run_id }) });

export const resumeRun = (run: string) => enter(() => insist(() => resume(run)));

export const startRun = (choices: NewGame) =>
  enter(() =>
    create('/api/game/new', choices).catch(reworded({ invalid_field: 'A seed is 1 to 200 characters of plain text.' })),
  );

export const forkRun = (run: string, at: number) => enter(() => create(`/api/runs/${run}/fork`, { at }));

/** A player has one run id for the day, so this needs no request id. */
export const sailDaily = (ship: string | undefined) =>
  enter(() =>
    insist<Opening>(async () => {
      const { daily_run } = await almanac();
      try {
        return await (daily_run ? resume(daily_run) : post<Outcome>('/api/game/new', { daily: true, ship }));
      } catch (error) {
        // An earlier sending has begun the run, which is not yet listed or not yet open.
        throw isRefusal(error, 'already_tried', 'stale_state', 'no_such_run') ? new Pending() : error;
      }
    }),
  );

/** Goes on with this week's voyage, if one is unfinished. */
export const sailWeekly = (ship: string | undefined) =>
  enter(async () => {
    const { weekly_seed: seed } = await insist(almanac);
    const { runs } = await insist(() => get<RunPage>('/api/runs', { unfinished: 'true' }));
    const begun = runs.find((run) => run.chosen_seed === seed && run.origin === 'human' && run.place);
    return begun ? insist(() => resume(begun.run_id)) : create('/api/game/new', { seed, ship });
  });
