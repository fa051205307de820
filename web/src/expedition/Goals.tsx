import type { ExpeditionState } from '../api/types';
import { Icon } from '../ui/Icon';

export function Goals({ expedition }: { expedition: ExpeditionState }) {
  return (
    <ul class="goals" aria-label="Goals">
      {expedition.goals.map(({ kind, label, done, total, lost }) => (
        <li key={kind} data-done={done === total}>
          <img src={`/art/sites/${kind}.svg`} alt="" />
          <span>{label}</span>
          <b>
            {done === total && <Icon name="tick" />} {!lost && `${done}/${total}`}
          </b>
        </li>
      ))}
    </ul>
  );
}
