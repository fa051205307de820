import type { GameState, KnownMap } from '../api/types';
import { setCourse } from '../play/course';
import { Icon } from '../ui/Icon';

type Errand = NonNullable<GameState['town']>['errands'][number];

export function Errands({ errands, map }: { errands: Errand[]; map: KnownMap }) {
  if (errands.length === 0) return null;
  return (
    <details class="errands">
      <summary>Today's errands ({errands.length})</summary>
      {errands.map(({ node, name, detail }) => (
        <button key={node} onClick={() => void setCourse(node)}>
          <Icon name="errand" /> <b>{name}</b>
          <small>
            Go to {map.places.find(({ id }) => id === node)?.name}. {detail}
          </small>
        </button>
      ))}
    </details>
  );
}
