import type { CombatState } from '../api/types';
import { Icon } from '../ui/Icon';
import { STATUS_ICONS } from '../ui/Statuses';

/** What the enemy will do next and, once research has taught it, after that. */
export function Intent({ combat: { intent, enemy } }: { combat: CombatState }) {
  return (
    <p class="intent">
      <b>
        <small>Next</small> {intent.name}
      </b>
      <span>
        <Icon name="sword" /> {intent.damage > 0 ? `${intent.damage} damage` : 'no damage'}
      </span>
      {intent.block > 0 && (
        <span>
          <Icon name="shield" /> blocks {intent.block}
        </span>
      )}
      {Object.entries(intent.inflicts).map(([status, stacks]) => (
        <span key={status}>
          <Icon name={STATUS_ICONS[status] ?? 'flag'} /> {status.replace('_', ' ')} {stacks}
        </span>
      ))}
      {intent.interruptible && (
        <span class="opening">
          <Icon name="axe" /> can be stunned
        </span>
      )}
      {enemy.upcoming.length > 0 && <small class="upcoming">Then {enemy.upcoming.join(', ')}</small>}
    </p>
  );
}
