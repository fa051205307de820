import type { Affliction, Happening } from '../api/types';
import { Icon } from '../ui/Icon';
import { Meter } from '../ui/Meter';
import { Statuses } from '../ui/Statuses';

interface Props {
  side: 'player' | 'enemy';
  of: { name: string; image: string; hp: number; max_hp: number; armour: number; statuses: Affliction[] };
  wounds: Happening[];
}

export function Fighter({ side, of: { name, image, hp, max_hp, armour, statuses }, wounds }: Props) {
  return (
    <>
      <div class={`portrait ${side}`} data-fallen={hp <= 0}>
        <img src={image} alt={name} />
        <div class="wounds" aria-hidden="true">
          {wounds.map(({ seq, type, damage }) => (
            <b key={seq}>
              {type === 'BloodLost' && <Icon name="drop" />}−{damage}
            </b>
          ))}
        </div>
      </div>
      <div class={`standing ${side}`}>
        <Meter label={side === 'player' ? 'Your health' : 'Enemy health'} icon="heart" value={hp} max={max_hp} />
        {armour > 0 && (
          <p class="armour">
            <Icon name="shield" /> {armour} <span>armour</span>
          </p>
        )}
        <Statuses of={statuses} />
      </div>
    </>
  );
}
