import type { KnownPlace } from '../api/types';
import { at } from '../map/geometry';
import { hills, hillShade, trees } from '../map/glyphs';
import { scatter } from '../map/scatter';
import { Sprite } from '../map/Sprite';
import { coastline } from './coast';

const SEA_MARKS: Record<string, string> = { reef: 'reef', corsair_waters: 'wreck', boiling_sea: 'steam' };
const SOUNDINGS = [44, 26, 12];

/** A zone's island or sea mark, its weather, and the ash once it has fallen. */
export function Zone({ zone }: { zone: KnownPlace }) {
  const random = scatter(zone.id + zone.name);
  const has = (mark: string) => zone.marks.includes(mark);
  const coast = coastline(random, has('capital') || has('volcano') ? 62 : 47 + random() * 8);
  const side = random() < 0.5 ? -1 : 1;
  const near = (x: number, y: number) => ({ x: x * side + random() * 8 - 4, y: y + random() * 6 - 3 });
  const peaks = [near(-8, -19), near(14, -17), near(-24, -7), near(-14, 6)].slice(0, 1 + random() * 4);
  const woods = [near(22, -16), near(34, -4), near(-34, 8), near(-22, 16), near(-10, 22)].filter(() => random() < 0.7);
  const town = has('haven') ? 'haven' : has('capital') ? 'capital' : 'village';
  const land = has('island') || has('volcano');
  return (
    <g transform={`translate(${at(zone)})`} class={has('ash') ? 'ashen' : undefined}>
      {has('ash') && <path class="ash-cover" d={coastline(random, 105)} />}
      {has('storm') && <path class="stormy" d={coastline(scatter(zone.id), 98)} />}
      {has('calm') && <path class="becalmed" d={coastline(scatter(zone.id), 98)} />}
      {land && SOUNDINGS.map((width) => <path key={width} class="shallows" d={coast} stroke-width={width} />)}
      {land && <path class="cliff" d={coast} transform="translate(1 4)" />}
      {land && <path class="land" d={coast} />}
      {has('volcano') ? (
        <Sprite art="sea/volcano" x={0} y={-42} size={150} />
      ) : land ? (
        <>
          <path class="hills" d={hills(peaks)} />
          <path class="hill-shade" d={hillShade(peaks)} />
          <path class="trees" d={trees(woods)} />
          <Sprite
            art={`sea/${town}`}
            x={town === 'village' ? 12 * side : 0}
            y={town === 'village' ? 2 : -10}
            size={town === 'village' ? 42 : 76}
          />
        </>
      ) : (
        <Sprite art={`sea/${SEA_MARKS[zone.kind] ?? 'buoy'}`} x={0} y={-6} size={84} />
      )}
      {has('relic') && <Sprite art="signs/relic" x={-38} y={-46} size={40} />}
      {has('calm') && <Sprite art="sea/calm" x={42} y={-52} size={66} />}
      {has('storm') && <Sprite art="sea/storm" x={36} y={-56} size={88} />}
    </g>
  );
}
