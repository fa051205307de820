import type { GameState } from '../api/types';
import { relicCard } from '../pack/relicCard';
import { Dialog } from '../ui/Dialog';

export function Trophy({ state: { player, relics_needed }, onClose }: { state: GameState; onClose: () => void }) {
  const relic = player.relic_names.map(relicCard).at(-1);
  if (!relic) return null;
  return (
    <Dialog title={relic.name} onClose={onClose}>
      <img class="trophy" src={relic.image} alt="" />
      <p>
        You have {player.relics} of the {relics_needed} relics that you need. This one adds {player.relic_weight} to
        your load. Carry it out by the exit: running to safety would lose it.
      </p>
      <button class="primary" onClick={onClose}>
        Continue
      </button>
    </Dialog>
  );
}
