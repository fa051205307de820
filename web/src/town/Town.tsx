import { useMemo } from 'preact/hooks';
import type { GameState, KnownMap, KnownPlace } from '../api/types';
import { scaled } from '../map/geometry';
import { MapView } from '../map/MapView';
import { DangerPips } from '../ui/Danger';
import { Icon } from '../ui/Icon';
import { Streets } from './Streets';

/** Map units to a coordinate. The art is drawn to this scale. */
const UNITS = 110;
const PX_PER_COORDINATE = 1000;
const CAPTAIN = { image: '/art/captain.svg', offset: { x: -34, y: -8 }, size: 76 };

export function Town({ state, map }: { state: GameState; map: KnownMap }) {
  const nodes = useMemo(() => map.places.map((node) => scaled(node, UNITS)), [map]);
  const scenery = useMemo(() => {
    const cells = map.ground?.cells.map((cell) => scaled(cell, UNITS)) ?? [];
    return <Streets nodes={nodes} cells={cells} radius={(map.ground?.hex_radius ?? 0) * UNITS} units={UNITS} />;
  }, [nodes]);
  const openingScale = map.ground ? PX_PER_COORDINATE / map.ground.zoom / UNITS : 1;

  function label(node: KnownPlace) {
    const exit = state.exits.find((candidate) => candidate.to === node.id);
    return (
      <>
        <b>
          {node.marks.includes('harbour') && <Icon name="anchor" />} {node.name}
        </b>
        <span>
          {exit && <em>{exit.direction}</em>}
          <DangerPips level={node.danger_level} />
        </span>
        {node.marks.includes('resources') && <img src="/art/chest.svg" alt="" draggable={false} />}
      </>
    );
  }

  return (
    <MapView
      kind="town"
      state={state}
      places={nodes}
      openingScale={openingScale}
      figure={CAPTAIN}
      scenery={scenery}
      label={label}
    />
  );
}
