import type { Affliction } from '../api/types';
import { Icon, type IconName } from './Icon';

export const STATUS_ICONS: Record<string, IconName> = { bleeding: 'drop', stunned: 'daze', ash_sickness: 'ash' };

export function Statuses({ of }: { of: Affliction[] }) {
  if (of.length === 0) return null;
  return (
    <ul class="statuses" aria-label="Statuses">
      {of.map(({ status, name, stacks, effect }) => (
        <li key={status}>
          <b>
            <Icon name={STATUS_ICONS[status] ?? 'flag'} /> {name} {stacks}
          </b>{' '}
          <small>{effect}</small>
        </li>
      ))}
    </ul>
  );
}
