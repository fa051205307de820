import type { GameState } from '../api/types';
import { hinting, toggleHints } from '../map/hints';
import { offerOf } from '../play/actions';
import { order } from '../play/course';
import { toTitle } from '../play/session';
import { Sheet } from '../ui/Dialog';
import { count } from '../ui/words';
import { Share } from '../together/Share';

const LEGEND = {
  'signs/expedition': 'An expedition: loot, lore and perhaps a relic',
  'signs/relic': 'A relic is known to lie here',
  'signs/harbour': 'The harbour, where your ship is',
  'signs/shop': 'A shop: each island has its own prices',
  'signs/research': 'Research: lore buys lasting help',
  'signs/resources': 'Salvage to gather',
  'signs/errand': 'An errand that pays coins',
  'sea/storm': 'A storm: slow and dangerous; it drifts downwind',
  'sea/calm': 'A calm: the wind is no help',
};

const CONTROLS = {
  Travel: 'Choose a place, or Q W E A D Z X C',
  Act: 'The letter on the button; in a fight, 1 to 9',
  'Pack, menu': 'I, M',
  'Stop a route': 'Esc',
  'Look around': 'Drag, scroll or pinch; + and −',
};

export function Menu({ state, onClose }: { state: GameState; onClose: () => void }) {
  const abandon = offerOf('abandon');
  return (
    <Sheet title="How to play" onClose={onClose}>
      <p>
        Sail between the islands, land, and go on expeditions from their towns. Bring{' '}
        {count(state.relics_needed, 'relic')} back to the Haven before the eruption to win. A passage is quickest with
        the wind behind you, a strait's arrows show its steady wind, and ash makes every place that it covers more
        dangerous.
      </p>
      <div class="buttons">
        <button class="primary" onClick={onClose}>
          Continue
        </button>
        <button onClick={toggleHints}>{hinting.value ? 'Hide hints' : 'Show hints'}</button>
        <button onClick={toTitle}>Other voyages</button>
        {abandon && <button onClick={() => order(abandon)}>{abandon.label}</button>}
        <Share state={state} />
      </div>
      <h3>On the maps</h3>
      <ul class="legend">
        {Object.entries(LEGEND).map(([art, meaning]) => (
          <li key={art}>
            <img src={`/art/${art}.svg`} alt="" /> {meaning}
          </li>
        ))}
      </ul>
      <h3>Controls</h3>
      <dl class="facts">
        {Object.entries(CONTROLS).map(([what, how]) => (
          <>
            <dt>{what}</dt>
            <dd>{how}</dd>
          </>
        ))}
      </dl>
      {state.seed && <p class="aside">Seed: {state.seed}</p>}
    </Sheet>
  );
}
