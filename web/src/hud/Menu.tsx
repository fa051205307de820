import type { GameState } from '../api/types';
import { order } from '../play/course';
import { atTitle } from '../play/store';
import { Dialog } from '../ui/Dialog';
import { count } from '../ui/words';

export function Menu({ state, onClose }: { state: GameState; onClose: () => void }) {
  const abandon = state.actions.find((action) => action.body.type === 'abandon');
  return (
    <Dialog title="How to play" onClose={onClose}>
      <p>
        Sail between the islands, land, and go on expeditions from their towns. Bring{' '}
        {count(state.relics_needed, 'relic')} back to the Haven before the eruption to win. A passage is quickest with
        the wind behind you, and the ash makes every place that it covers more dangerous.
      </p>
      <dl class="facts">
        <dt>Travel</dt>
        <dd>Choose a place, or Q W E A D Z X C</dd>
        <dt>Act</dt>
        <dd>1 to 9</dd>
        <dt>Pause an expedition</dt>
        <dd>P</dd>
        <dt>Stop a route</dt>
        <dd>Esc</dd>
        <dt>Look around</dt>
        <dd>Drag, scroll or pinch; + and −</dd>
        {state.seed && <dt>Seed</dt>}
        {state.seed && <dd>{state.seed}</dd>}
      </dl>
      <div class="buttons">
        <button class="primary" onClick={onClose}>
          Continue
        </button>
        <button onClick={() => (atTitle.value = true)}>Other voyages</button>
        {abandon && (
          <button
            onClick={() => {
              onClose();
              order(abandon);
            }}
          >
            {abandon.label}
          </button>
        )}
      </div>
    </Dialog>
  );
}
