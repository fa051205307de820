import type { GameState } from '../api/types';
import { Icon } from '../ui/Icon';
import { relicCard } from './relicCard';

/** The relics found, and an empty niche for each that is still needed. */
export function Relics({ state: { player, relics_needed } }: { state: GameState }) {
  return (
    <ul class="relics" aria-label="Relics">
      {player.relic_names.map(relicCard).map(({ name, image }) => (
        <li key={name}>
          <img src={image} alt="" /> {name}
        </li>
      ))}
      {Array.from({ length: relics_needed - player.relics }, () => (
        <li class="aside">
          <Icon name="relic" /> Not found
        </li>
      ))}
    </ul>
  );
}
