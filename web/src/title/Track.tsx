import type { Result } from '../api/types';
import { Sea, spacedOut } from '../chart/Sea';
import { at, between, boxAround, type Point } from '../map/geometry';

/** Bowed to one side, so that a passage and the way back do not overlap. */
function leg(from: Point, to: Point) {
  const middle = between(from, to, 0.5);
  return `M${at(from)}Q${at({ x: middle.x + (to.y - from.y) / 6, y: middle.y - (to.x - from.x) / 6 })} ${at(to)}`;
}

/** The chart as the run left it, with the route sailed. */
export function Track({ result: { chart, route }, ship }: { result: Result; ship: string | undefined }) {
  const zones = spacedOut(chart.places);
  const stops = route.flatMap((stop) => zones.find(({ id }) => id === stop.zone) ?? []);
  const last = stops.at(-1);
  const { left, top, width, height } = boxAround(zones, 130);
  return (
    <svg
      class="track drawing"
      viewBox={`${left} ${top} ${width} ${height}`}
      role="img"
      aria-label={`Your route: ${stops.map(({ name }) => name).join(', ')}`}
    >
      <Sea zones={zones} straits={[]} />
      <path class="route" d={stops.map((to, index) => leg(stops[index - 1] ?? to, to)).join('')} />
      {[...new Set(stops)].map((zone) => (
        <text key={zone.id} x={zone.x} y={zone.y + 76}>
          {stops.indexOf(zone) > 0 && `${stops.flatMap((stop, index) => (stop === zone ? index : [])).join(', ')}. `}
          {zone.name}
        </text>
      ))}
      {last && ship && <image href={ship} x={last.x - 110} y={last.y - 56} width={90} height={90} />}
    </svg>
  );
}
