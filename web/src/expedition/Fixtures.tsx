import type { Ground, GroundCell } from '../api/types';
import { between, line, shifted } from '../map/geometry';
import { masonry } from '../map/glyphs';
import { Sprite } from '../map/Sprite';
import { outlines, side } from './hexes';

const WALL_HEIGHT = 7;

/** What stands on an expedition's floor: walls, barriers, and what is left to take. */
export function Fixtures({ ground, cells }: { ground: Ground; cells: Map<string, GroundCell> }) {
  const walls = [...cells.values()].filter((cell) => cell.type === 'wall');
  const wallTops = walls.map((cell) => shifted(cell, { x: 0, y: -WALL_HEIGHT }));
  const barriers = (passable: boolean) =>
    ground.barriers.flatMap((barrier) => {
      const [from, to] = [cells.get(barrier.from), cells.get(barrier.to)];
      return from && to && barrier.passable === passable ? [{ from, to, ends: side(from, to) }] : [];
    });
  const beams = barriers(true).map(({ ends }) => line(ends));
  const fissures = barriers(false).map(({ from, to, ends: [a, b] }) =>
    line([a, between(between(a, b, 0.3), from, 0.13), between(between(a, b, 0.7), to, 0.13), b]),
  );
  return (
    <>
      <path class="wall-side" d={outlines(walls)} />
      <path class="wall-top" d={outlines(wallTops)} />
      <path class="masonry" d={masonry(wallTops)} />
      <path class="barrier" d={[...beams, ...fissures].join('')} />
      <path class="beam" d={beams.join('')} />
      <path class="fissure" d={fissures.join('')} />
      {ground.sites.map(({ hex, kind }) => {
        const cell = cells.get(hex);
        return cell && <Sprite key={hex} art={`sites/${kind}`} x={cell.x} y={cell.y - 4} size={64} />;
      })}
    </>
  );
}
