import type { GameState } from '../api/types';
import { course, dropCourse } from '../play/course';
import { useKeys } from '../ui/input';
import { count } from '../ui/words';

const LAST_CALL_WEEKS = 6;

function hint({ phase, statistics, player, actions, week, eruption_week }: GameState) {
  const can = (type: string) => actions.some((action) => action.body.type === type);
  if (eruption_week - week <= LAST_CALL_WEEKS) return 'The mountain is about to go. Make for the Haven!';
  if (phase === 'sea') {
    if (statistics.passages === 0) return 'Choose an island to sail to. The wind decides how long it takes.';
    if (statistics.landings === 0 && can('land')) return 'Land here to search the town for relics.';
  }
  if (phase === 'town' && player.lore + player.relics === 0)
    return 'Relics lie in ruins marked with a torch. Choose one to explore it.';
  if (phase === 'expedition' && player.lore === 0) return 'Choose a hex to walk there. Patrols step when you do.';
  return undefined;
}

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
