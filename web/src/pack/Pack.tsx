import type { GameState } from '../api/types';
import { Offer } from '../hud/Offer';
import { Sheet } from '../ui/Dialog';
import { Figures } from '../ui/Figures';
import { Meter } from '../ui/Meter';
import { Statuses } from '../ui/Statuses';
import { capitalised } from '../ui/words';
import { Relics } from './Relics';
import { statisticsOf } from './statistics';
import { Ware } from './Ware';

export function Pack({ state, onClose }: { state: GameState; onClose: () => void }) {
  const { player } = state;
  const trait = (name: string) => player.traits[name] ?? 0;
  const learnt = [
    ...player.perks.map(({ name, count, total }) => [count > 1 ? `${name} ×${count}` : name, total]),
    ...player.research.filter(({ known }) => known).map(({ name, description }) => [name, description]),
  ];
  const nextLevel = player.next_level_at ?? player.experience;
  const summary = (
    <>
      <Meter label="Health" icon="heart" value={player.hp} max={player.max_hp} />
      <Meter label={`Level ${player.level}`} icon="star" value={player.experience} max={nextLevel} />
      <Meter label="Load" icon="weight" value={player.load} max={player.max_load} />
    </>
  );
  return (
    <Sheet title="Your pack" summary={summary} onClose={onClose}>
      <Statuses of={player.statuses} />
      {player.inventory.length === 0 && <p class="description">You carry nothing. Shops sell gear and supplies.</p>}
      <ul class="wares">
        {player.inventory.map(({ item, count, worn }) => (
          <Ware
            key={item.id}
            item={item}
            deal={item.kind === 'supply' ? 'use_item' : 'equip'}
            tag={[count > 1 && `×${count}`, worn && 'equipped'].filter(Boolean).join(', ')}
          >
            {!state.combat && (
              <Offer type="use_item" id={item.id}>
                Use
              </Offer>
            )}
            <Offer type="equip" id={item.id}>
              Equip
            </Offer>
            <Offer type="drop" id={item.id} careful>
              Drop
            </Offer>
          </Ware>
        ))}
      </ul>
      <h3>Relics</h3>
      <Relics state={state} />
      <p class="aside">Each relic adds {player.relic_weight} to your load.</p>
      <h3>In a fight</h3>
      <Figures
        of={{
          Damage: `+${trait('damage')}`,
          Armour: trait('armour'),
          Critical: `${trait('critical')}%`,
          Bleeding: trait('bleed'),
          Fleeing: `+${trait('flee')}%`,
        }}
      />
      {learnt.length > 0 && <h3>Perks and research</h3>}
      {learnt.map(([name = '', effect]) => (
        <p key={name}>
          <b>{capitalised(name)}:</b> {effect}
        </p>
      ))}
      <h3>The voyage so far</h3>
      <Figures of={statisticsOf(state.statistics)} />
    </Sheet>
  );
}
