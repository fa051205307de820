import type { GameState, KnownMap } from '../api/types';
import { journal } from '../play/journal';
import { DangerBadge } from '../ui/Danger';
import { Actions } from './Actions';
import { Compass } from './Compass';
import { Log } from './Log';

export function Panel({ state, map }: { state: GameState; map: KnownMap }) {
  const { location, combat } = state;
  return (
    <div class="panel">
      <section class="here">
        <div>
          <h2>{location.name}</h2>
          {map.kind === 'town' && (
            <p class="whereabouts">
              {map.name} · {state.statistics.distance_walked} m walked
            </p>
          )}
        </div>
        <DangerBadge of={location} />
        <p class="description">{location.description}</p>
      </section>
      {!combat && <Compass exits={state.exits} />}
      <Actions actions={state.actions} />
      {combat ? (
        <Log key="fight" title="Combat log" lines={combat.log} />
      ) : (
        <Log key="voyage" title="Ship's log" lines={journal.value.lines.slice(-60)} />
      )}
    </div>
  );
}
