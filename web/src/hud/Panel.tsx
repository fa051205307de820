import type { GameState, KnownMap } from '../api/types';
import { Goals } from '../expedition/Goals';
import { journal } from '../play/journal';
import { DangerBadge } from '../ui/Danger';
import { Actions } from './Actions';
import { Compass } from './Compass';
import { Log } from './Log';

export function Panel({ state, map }: { state: GameState; map: KnownMap }) {
  const { location, combat, expedition } = state;
  return (
    <section class="panel" aria-label={expedition ? 'Expedition' : map.kind === 'town' ? 'Town' : 'At sea'}>
      <section class="here">
        <div>
          <h2>{location.name}</h2>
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
      {expedition && !combat && <Goals expedition={expedition} />}
      {!combat && <Compass exits={state.exits} hexes={!!expedition} />}
      <Actions actions={state.actions} />
      {combat ? (
        <Log key="fight" title="Combat log" lines={combat.log} />
      ) : (
        <Log key="voyage" title="Ship's log" lines={journal.value.lines.slice(-60)} />
      )}
    </section>
  );
}
