import type { GroundCell } from '../api/types';
import { shifted } from '../map/geometry';
import { billows, cracks, dunes, flagstones, planks, ripples, stones, tufts } from '../map/glyphs';
import { scatter } from '../map/scatter';
import { frontier, outlines, RADIUS } from './hexes';

/** The ground of an expedition as far as it has been seen, and the fog at its edge. */
export function Floors({ cells }: { cells: GroundCell[] }) {
  const ofType = (type: string) => cells.filter((cell) => cell.type === type);
  // Each cell draws its own lots, so that it keeps its look as more of the map is seen.
  const strewn = (type: string, mark: string, share: number) =>
    ofType(type).flatMap((cell) => {
      const random = scatter(mark + cell.id);
      return random() < share ? shifted(cell, { x: (random() - 0.5) * RADIUS, y: (random() - 0.5) * RADIUS }) : [];
    });
  const heaps = (type: string) => ['a', 'b', 'c', 'd', 'e'].flatMap((mark) => strewn(type, mark, 0.95));
  const fog = frontier(cells);
  return (
    <>
      <path class="unknown" d={outlines(fog, RADIUS - 4)} />
      <path class="billows" d={billows(fog)} />
      <path class="floor" d={outlines(cells)} />
      <path class="floor trodden" d={outlines([...ofType('path'), ...ofType('road')])} />
      <path class="floor rough" d={outlines(ofType('rubble'))} />
      <path class="floor ashy" d={outlines(ofType('ash'))} />
      <path class="floor flooded" d={outlines(ofType('water'))} />
      <path class="tufts" d={cracks(strewn('ground', 'crack', 0.5)) + tufts(strewn('ground', 'weed', 0.6))} />
      <path
        class="tufts"
        d={
          flagstones([...strewn('path', 'flag', 0.5), ...strewn('road', 'flag', 1)]) +
          dunes(heaps('ash')) +
          ripples(heaps('water'))
        }
      />
      <path class="floor planks" d={outlines(ofType('bridge'))} />
      <path class="masonry" d={planks(ofType('bridge'))} />
      <path class="stones" d={stones(heaps('rubble'))} />
    </>
  );
}
