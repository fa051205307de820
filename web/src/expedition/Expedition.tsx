import { useMemo } from 'preact/hooks';
import type { GameState, Ground } from '../api/types';
import { scaled, shifted } from '../map/geometry';
import { billows } from '../map/glyphs';
import { MapView } from '../map/MapView';
import type { Spot } from '../map/spot';
import { Icon } from '../ui/Icon';
import { Fixtures } from './Fixtures';
import { Floors } from './Floors';
import { outlines, RADIUS } from './hexes';
import { Patrols } from './Patrols';
import { spotsOf } from './spots';

const PUFFS = [
  { x: -6, y: -12 },
  { x: 11, y: 8 },
];
const CAPTAIN = { image: '/art/captain.svg', offset: { x: 0, y: 0 }, size: 68, leash: 0.2 };

export function Expedition({ state, ground }: { state: GameState; ground: Ground }) {
  const cells = useMemo(
    () => new Map(ground.cells.map((cell) => [cell.id, scaled(cell, RADIUS / ground.hex_radius)])),
    [ground],
  );
  const floors = useMemo(() => <Floors cells={[...cells.values()]} />, [cells]);
  const fixtures = useMemo(() => <Fixtures ground={ground} cells={cells} />, [cells]);
  const inView = new Set(state.expedition?.in_view);
  const all = [...cells.values()];
  const remembered = all.filter((cell) => cell.type !== 'wall' && !inView.has(cell.id));
  const smoke = state.expedition?.smoke.flatMap((id) => cells.get(id) ?? []) ?? [];
  const steps = (caught: boolean) =>
    state.exits.flatMap((exit) => (exit.encounter_rate > 0 === caught ? (cells.get(exit.to) ?? []) : []));

  function label(hex: Spot) {
    const exit = state.exits.find(({ to }) => to === hex.id);
    return (
      exit && (
        <em data-caught={exit.encounter_rate > 0}>
          <Icon name={exit.encounter_rate > 0 ? 'sword' : 'stamina'} />
          {exit.stamina_cost}
        </em>
      )
    );
  }

  return (
    <MapView
      kind="expedition"
      state={state}
      places={spotsOf(all, ground, state)}
      openingScale={0.95}
      figure={CAPTAIN}
      label={label}
      scenery={
        <>
          {floors}
          <path class="remembered" d={outlines(remembered)} />
          {fixtures}
          <path class="step" d={outlines(steps(false), RADIUS - 5)} />
          <path class="step caught" d={outlines(steps(true), RADIUS - 5)} />
          <path class="smoke-pall" d={outlines(smoke)} />
          <path class="smoke" d={billows(smoke.flatMap((hex) => PUFFS.map((puff) => shifted(hex, puff))))} />
          <Patrols patrols={state.expedition?.patrols ?? []} cells={cells} />
        </>
      }
    />
  );
}
