import type { GameState } from '../api/types';
import { course, dropCourse } from '../play/course';
import { useKeys } from '../ui/input';
import { count } from '../ui/words';
import { hint } from './hints';

/** The line at the foot of a map: the course being followed, or else a hint for a player who has yet to try something. */
export function Guide({ state }: { state: GameState }) {
  const steps = course.value;
  useKeys((code) => {
    if (code === 'Escape') dropCourse();
    return false;
  });
  if (steps) {
    return (
      <p class="guide">
        {state.expedition ? 'On your way' : `Bound for ${steps.at(-1)?.name ?? ''}`}: {count(steps.length, 'move')} to
        go <button onClick={dropCourse}>Stop</button>
      </p>
    );
  }
  const text = hint(state);
  return text ? <p class="guide hint">{text}</p> : null;
}
