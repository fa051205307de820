import type { GameState } from '../api/types';
import { course, dropCourse } from '../play/course';
import { useKeys } from '../ui/input';
import { count } from '../ui/words';
import { hint } from './hints';

/** The foot of a map: the course being followed, and a hint for a player who has yet to try something. */
export function Guide({ state }: { state: GameState }) {
  const steps = course.value;
  useKeys((code) => {
    if (code === 'Escape') dropCourse();
    return false;
  });
  const text = hint(state);
  return (
    <>
      {text && <p class="hint">{text}</p>}
      {steps && (
        <p class="guide">
          {state.expedition ? 'On your way' : `Bound for ${steps.at(-1)?.name ?? ''}`}: {count(steps.length, 'move')} to
          go <button onClick={dropCourse}>Stop</button>
        </p>
      )}
    </>
  );
}
