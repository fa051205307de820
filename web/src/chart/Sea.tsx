import type { KnownMap, KnownPlace } from '../api/types';
import { at, between, boxAround, centreOf, distance, line, linksOf, scaled, type Point } from '../map/geometry';
import { Zone } from './Zone';

/** The art is drawn for neighbours this many map units apart. */
const ZONE_SPACING = 205;

export function spacedOut(zones: KnownPlace[]) {
  const gaps = zones.map((zone) =>
    Math.min(...zones.filter((other) => other !== zone).map((to) => distance(zone, to))),
  );
  const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  return zones.map((zone) => scaled(zone, ZONE_SPACING / mean));
}

export function Sea({ zones, straits }: { zones: KnownPlace[]; straits: KnownMap['straits'] }) {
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
      {straits.map((strait) => {
        const [from, to] = [strait.from, strait.to].map((id) => zones.find((zone) => zone.id === id));
        return from && to && <Strait key={strait.from + strait.to} from={from} to={to} />;
      })}
      {zones.map((zone) => (
        <Zone key={zone.id} zone={zone} />
      ))}
    </>
  );
}

function Strait({ from, to }: { from: Point; to: Point }) {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <>
      <path class="strait" d={line([from, to])} />
      <path
        class="strait-wind"
        transform={`translate(${at(between(from, to, 0.5))}) rotate(${degrees})`}
        d="M-21-9l10 9-10 9M-5-9l10 9-10 9M11-9l10 9-10 9"
      />
    </>
  );
}
