import { useMemo } from 'preact/hooks';
import type { GameState, KnownMap, KnownPlace } from '../api/types';
import { MapView } from '../map/MapView';
import { spotOf } from '../map/spot';
import { shipOf } from '../play/options';
import { DangerPips } from '../ui/Danger';
import { Icon } from '../ui/Icon';
import { hundredths, weeks } from '../ui/words';
import { Sea, spacedOut } from './Sea';
import { GhostNames, GhostShips, useGhosts } from '../together/Ghosts';

const SHIP = { offset: { x: -58, y: 2 }, size: 74 };

export function Chart({ state, map }: { state: GameState; map: KnownMap }) {
  const zones = useMemo(() => spacedOut(map.places).map(spotOf), [map]);
  const ghosts = useGhosts(state);
  const sea = useMemo(() => <Sea zones={zones} straits={map.straits} />, [zones]);

  function label(zone: KnownPlace) {
    const exit = state.exits.find((candidate) => candidate.to === zone.id);
    return (
      <>
        <b>
          {zone.marks.includes('haven') && <Icon name="anchor" />} {zone.name}
        </b>
        {exit && <em data-wind={exit.wind_effect}>{weeks(exit.travel_weeks ?? 0)}</em>}
        <span>
          <DangerPips level={zone.danger_level} />
          {zone.ash_week != null && (
            <small>
              <Icon name="ash" /> {zone.marks.includes('ash') ? 'under ash' : `week ${hundredths(zone.ash_week)}`}
            </small>
          )}
        </span>
        <GhostNames ghosts={ghosts} zone={zone} />
      </>
    );
  }

  return (
    <MapView
      kind="chart"
      state={state}
      places={zones}
      openingScale={0.55}
      figure={{ ...SHIP, image: shipOf(state.player.ship)?.image ?? '/art/ships/sloop.svg' }}
      scenery={
        <>
          {sea}
          {zones.map((zone) => (
            <GhostShips key={zone.id} ghosts={ghosts} zone={zone} />
          ))}
        </>
      }
      label={label}
    />
  );
}
