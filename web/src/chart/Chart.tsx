import { useMemo } from 'preact/hooks';
import type { GameState, KnownMap, KnownPlace } from '../api/types';
import { boxAround, centreOf, distance, line, linksOf, scaled } from '../map/geometry';
import { MapView } from '../map/MapView';
import { spotOf } from '../map/spot';
import { DangerPips } from '../ui/Danger';
import { Icon } from '../ui/Icon';
import { tenths, weeks } from '../ui/words';
import { Zone } from './Zone';

/** The art is drawn for neighbours this many map units apart. */
const ZONE_SPACING = 205;
const SHIP = { image: '/art/ship.svg', offset: { x: -58, y: 2 }, size: 74 };

function spacedOut(zones: KnownPlace[]) {
  const gaps = zones.map((zone) =>
    Math.min(...zones.filter((other) => other !== zone).map((to) => distance(zone, to))),
  );
  const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  return zones.map((zone) => scaled(zone, ZONE_SPACING / mean));
}

export function Chart({ state, map }: { state: GameState; map: KnownMap }) {
  const zones = useMemo(() => spacedOut(map.places).map(spotOf), [map]);
  const scenery = useMemo(() => <Sea zones={zones} />, [zones]);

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
              <Icon name="ash" /> {zone.marks.includes('ash') ? 'under ash' : `week ${tenths(zone.ash_week)}`}
            </small>
          )}
        </span>
      </>
    );
  }

  return (
    <MapView
      kind="chart"
      state={state}
      places={zones}
      openingScale={0.55}
      figure={SHIP}
      scenery={scenery}
      label={label}
    />
  );
}

function Sea({ zones }: { zones: KnownPlace[] }) {
  const middle = centreOf(boxAround(zones, 0));
  const rhumbs = Array.from({ length: 16 }, (_, index) => {
    const angle = (index * Math.PI) / 8;
    return line([middle, { x: middle.x + 1600 * Math.cos(angle), y: middle.y + 1600 * Math.sin(angle) }]);
  });
  return (
    <>
      <defs>
        <pattern id="ash-hatch" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(40)">
          <path d="M0 0h7v7H0Z" fill="#4a4340" fill-opacity=".3" />
          <path d="M3 0v7" stroke="#2b2320" stroke-opacity=".4" />
        </pattern>
      </defs>
      <path class="rhumbs" d={rhumbs.join('')} />
      <path class="links" d={linksOf(zones).map(line).join('')} />
      {zones.map((zone) => (
        <Zone key={zone.id} zone={zone} />
      ))}
    </>
  );
}
