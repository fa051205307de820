import { effect, signal } from '@preact/signals';
import { get } from '../api/http';
import type { Action, Exit, GameState, Route } from '../api/types';
import { moveTo, perform } from './actions';
import { cooldown } from './cooldown';
import { announce, complain } from './notices';
import { busy, game } from './store';

/** The steps still to take toward the place that the player chose. */
export const course = signal<Exit[]>();

export const dropCourse = () => (course.value = undefined);

/** The player's own choice of action, which overrides any course. */
export function order(action: Action) {
  dropCourse();
  void perform(action);
}

export const routeTo = (state: GameState, to: string) => get<Route>('/api/game/route', { to, run_id: state.run_id });

export async function setCourse(to: string) {
  const state = game.value;
  if (!state || busy.value || to === state.location.id) return;
  const exit = state.exits.find((candidate) => candidate.to === to);
  try {
    const steps = exit ? [exit] : (await routeTo(state, to)).steps;
    if (game.value === state) await follow(steps, state.seq);
  } catch (error) {
    complain(error);
  }
}

async function follow(steps: Exit[], quotedAt: number): Promise<void> {
  course.value = steps;
  await readyToMove();
  if (course.value !== steps) return;
  const [next, ...rest] = steps;
  const move = next && game.value?.seq === quotedAt ? moveTo(next.to) : undefined;
  const outcome = move && (await perform(move));
  if (course.value !== steps) return;
  dropCourse();
  if (!outcome || rest.length === 0 || outcome.state.exits.length === 0 || outcome.encounter.triggered) return;
  const shift = outcome.events.find((event) => event.type === 'WindChanged');
  if (shift) announce(`${shift.message} You heave to: choose your course again.`);
  else await follow(rest, outcome.state.seq);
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
