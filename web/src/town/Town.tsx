import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { GameState, KnownMap, KnownPlace } from '../api/types';
import { scaled } from '../map/geometry';
import { MapView } from '../map/MapView';
import { spotOf } from '../map/spot';
import { setCourse } from '../play/course';
import { DangerPips } from '../ui/Danger';
import { Streets } from './Streets';
import { Threshold } from './Threshold';

/** Map units to a coordinate. The art is drawn to this scale. */
const UNITS = 110;
const PX_PER_COORDINATE = 1000;
const SIGNS = ['relic', 'expedition', 'shop', 'research', 'resources', 'harbour'];
const CAPTAIN = { image: '/art/captain.svg', offset: { x: -34, y: -8 }, size: 76 };

const signOf = ({ marks }: KnownPlace) => SIGNS.find((mark) => marks.includes(mark));

export function Town({ state, map }: { state: GameState; map: KnownMap }) {
  const nodes = useMemo(() => map.places.map((node) => spotOf(scaled(node, UNITS))), [map]);
  const threshold = useSignal<KnownPlace>();
  const scenery = useMemo(() => {
    const cells = map.ground?.cells.map((cell) => scaled(cell, UNITS)) ?? [];
    return <Streets nodes={nodes} cells={cells} radius={(map.ground?.hex_radius ?? 0) * UNITS} units={UNITS} />;
  }, [nodes]);
  const openingScale = map.ground ? PX_PER_COORDINATE / map.ground.zoom / UNITS : 1;

  const errandAt = ({ id }: KnownPlace) => state.town?.errands.find(({ node }) => node === id);
  // Tab comes first to the places that are worth a visit.
  const places = nodes
    .toSorted((a, b) => Number(!signOf(a)) - Number(!signOf(b)))
    .map((node) => {
      const errand = errandAt(node);
      return errand ? { ...node, notes: [...node.notes, `Errand: ${errand.name} (${errand.detail}).`] } : node;
    });

  function label(node: KnownPlace) {
    const exit = state.exits.find((candidate) => candidate.to === node.id);
    const sign = signOf(node);
    return (
      <>
        <span>
          {exit && <em>{exit.direction}</em>}
          <DangerPips level={node.danger_level} />
        </span>
        {sign && <img class={sign} src={`/art/signs/${sign}.svg`} alt="" draggable={false} />}
        {errandAt(node) && <img class="errand" src="/art/signs/errand.svg" alt="" draggable={false} />}
      </>
    );
  }

  function choose(node: KnownPlace) {
    if (node.marks.includes('expedition')) threshold.value = node;
    else void setCourse(node.id);
  }

  return (
    <>
      <MapView
        kind="town"
        state={state}
        places={places}
        openingScale={openingScale}
        figure={CAPTAIN}
        scenery={scenery}
        label={label}
        onChoose={choose}
      />
      {threshold.value && (
        <Threshold node={threshold.value} state={state} onClose={() => (threshold.value = undefined)} />
      )}
    </>
  );
}
