import type { GameState, KnownPlace } from '../api/types';
import { useQuote } from '../map/useQuote';
import { setCourse } from '../play/course';
import { DangerBadge } from '../ui/Danger';
import { Dialog } from '../ui/Dialog';

/** Asks before an expedition, and then walks there and starts it. */
export function Threshold({ node, state, onClose }: { node: KnownPlace; state: GameState; onClose: () => void }) {
  const quote = useQuote(state, node.id);

  function go(onArrival?: string) {
    onClose();
    void setCourse(node.id, { onArrival, warned: !!quote?.warning });
  }

  return (
    <Dialog title={`Explore ${node.name}?`} onClose={onClose}>
      <div class="threshold">
        <img src={`/art/places/${node.kind}.svg`} alt="" />
        <p class="description">{node.description}</p>
        <DangerBadge of={node} />
      </div>
      <p>{node.detail}</p>
      {quote && <p class="cost">The way there: {quote.cost.replace('Route: ', '')}</p>}
      {quote?.warning && <p class="warning">{quote.warning}</p>}
      <div class="buttons">
        <button class="primary" onClick={() => go('start_expedition')}>
          Confirm
        </button>
        {quote && <button onClick={() => go()}>Only walk there</button>}
        <button onClick={onClose}>Cancel</button>
      </div>
    </Dialog>
  );
}
