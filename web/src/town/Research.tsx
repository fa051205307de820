import type { GameState } from '../api/types';
import { Offer, Terms } from '../hud/Offer';

import { Sheet } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { capitalised } from '../ui/words';
import { Daylight } from './Daylight';

const PICTURES: Record<string, string> = {
  forecast: 'rose',
  relics: 'sites/relic',
  weaknesses: 'enemies/cinder_hound',
};

export function Research({ state: { player, location }, onClose }: { state: GameState; onClose: () => void }) {
  const summary = (
    <>
      <p class="cost">
        <Icon name="lore" /> {player.lore} lore
      </p>
      <Daylight player={player} />
    </>
  );
  return (
    <Sheet title={location.name} summary={summary} onClose={onClose}>
      <p class="description">Lore from expeditions makes sense of these books. What you learn lasts for the voyage.</p>
      <ul class="wares studies">
        {player.research.map(({ id, name, description, lore, known }) => (
          <li key={id} class="ware">
            <img src={`/art/${PICTURES[id] ?? 'sites/lore'}.svg`} alt="" />
            <div>
              <b>{capitalised(name)}</b> <mark>{known ? 'learnt' : `${lore} lore`}</mark>
              <p>{description}</p>
            </div>
            <div class="ware-actions">
              <Offer type="research" id={id}>
                Study
              </Offer>
            </div>
            <Terms type="research" id={id} />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
