import type { GameState, KnownMap } from '../api/types';
import { Goals } from '../expedition/Goals';

import { Daylight } from '../town/Daylight';
import { Errands } from '../town/Errands';
import { DangerBadge } from '../ui/Danger';
import { Statuses } from '../ui/Statuses';
import { Actions } from './Actions';
import { Compass } from './Compass';
import { Log } from './Log';
import { ordersOf } from './orders';

export function Panel({ state, map }: { state: GameState; map: KnownMap }) {
  const { location, combat, expedition, player } = state;
  return (
    <section class="panel" aria-label={expedition ? 'Expedition' : map.kind === 'town' ? 'Town' : 'At sea'}>
      <section class="here">
        <div>
          <h2 title={location.name}>{location.name}</h2>
          {map.kind === 'town' && (
            <p class="whereabouts">
              {map.name} · {state.statistics.distance_walked} m walked
            </p>
          )}
          {expedition && <p class="whereabouts">Expedition · {expedition.haul_salvage} salvage found</p>}
        </div>
        {!expedition && <DangerBadge of={location} />}
        <p class="description">{location.description}</p>
      </section>
      {state.phase === 'town' && <Daylight player={player} />}

      {expedition && !combat && <Goals expedition={expedition} />}
      {!combat && <Compass exits={state.exits} hexes={!!expedition} />}
      <Actions orders={ordersOf(state, map)} />
      {!combat && <Statuses of={player.statuses} />}
      {state.phase === 'town' && <Errands errands={state.town?.errands ?? []} map={map} />}
      <Log state={state} />
    </section>
  );
}
