import { effect, signal } from '@preact/signals';
import { get } from '../api/http';
import type { Action, Exit, GameState, Outcome, Route } from '../api/types';
import { confirmed, moveTo, offerOf, perform } from './actions';
import { cooldown } from './cooldown';
import { announce, complain } from './notices';
import { obstacleTo } from './obstacles';
import { busy, game, journey } from './store';
import { pause } from './time';

/** The steps still to take toward the place that the player chose. */
export const course = signal<Exit[]>();

export const dropCourse = () => (course.value = undefined);

/** The player's own choice of action, which overrides any course. */
export function order(action: Action) {
  dropCourse();
  void perform(action);
}

export const routeTo = (state: GameState, to: string) => get<Route>('/api/game/route', { to, run_id: state.run_id });

interface Plan {
  /** The type of action to take there. */
  onArrival?: string;
  /** The player has seen the route's warning already. */
  warned?: boolean;
}

/** Goes to a place a move at a time. A route that cannot be finished is asked about first. */
export async function setCourse(to: string, { onArrival, warned }: Plan = {}) {
  const state = game.value;
  if (!state || busy.value) return;
  const exit = state.exits.find((candidate) => candidate.to === to);
  try {
    const route = exit || to === state.location.id ? undefined : await routeTo(state, to);
    const steps = route?.steps ?? (exit ? [exit] : []);
    const canSetOut = steps[0] && moveTo(steps[0].to);
    if (
      route?.warning &&
      canSetOut &&
      !warned &&
      !(await confirmed({ label: 'Set out anyway?', warning: route.warning }))
    )
      return;
    if (game.value !== state || !(await follow(steps, state)) || !onArrival) return;
    const arrived = game.value;
    await endOfJourney();
    const action = offerOf(onArrival);
    if (action && game.value === arrived) await perform(action);
  } catch (error) {
    complain(error);
  }
}

/** Says whether the player got to the end with nothing in the way. */
async function follow(steps: Exit[], from: GameState): Promise<boolean> {
  const [next, ...rest] = steps;
  if (!next) return true;
  course.value = steps;
  await (from.expedition ? endOfJourney() : readyToMove());
  if (course.value !== steps) return false;
  const move = moveTo(next.to);
  if (!move) announce(obstacleTo(game.value, { to: next.to }) ?? 'You cannot go on that way now.');
  const outcome = move && game.value?.seq === from.seq ? await perform(move) : undefined;
  if (course.value !== steps) return false;
  dropCourse();
  if (!outcome || outcome.state.phase !== from.phase) return false;
  const halt = rest[0] && reasonToHalt(from, outcome, rest[0]);
  if (halt) announce(halt);
  return !halt && follow(rest, outcome.state);
}

function reasonToHalt(before: GameState, { state, events }: Outcome, next: Exit) {
  const shift = events.find((event) => event.type === 'WindChanged');
  if (shift && state.phase === 'sea') return `${shift.message} You heave to: choose your course again.`;
  const exit = state.exits.find(({ to }) => to === next.to);
  if ((exit?.travel_weeks ?? 0) > (next.travel_weeks ?? 0))
    return 'The next passage is slower than was reckoned. You heave to: choose your course again.';
  const known = before.expedition?.patrols.map(({ id }) => id);
  const sighted = state.expedition?.patrols.find(({ id }) => !known?.includes(id));
  if (sighted) return `${sighted.name} ahead! You stop.`;
  const caught = state.expedition && exit && exit.encounter_rate > 0;
  return caught ? 'A patrol would catch you on the next step. You stop.' : undefined;
}

function endOfJourney() {
  const trip = journey.value;
  return pause(trip ? trip.start + trip.duration - performance.now() : 0);
}

function readyToMove() {
  return new Promise<void>((resolve) => {
    effect(function (this: { dispose(): void }) {
      if (busy.value || cooldown.value > 0) return;
      this.dispose();
      resolve();
    });
  });
}
