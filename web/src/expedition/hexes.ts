import type { Ground, GroundCell } from '../api/types';
import { at, between, distance, line, type Point } from '../map/geometry';

/** A hex's radius in map units. The art is drawn to this scale. */
export const RADIUS = 40;

const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const;

export const corners = ({ x, y }: Point, radius: number) =>
  NEIGHBOURS.map((_, index) => ({
    x: x + radius * Math.cos((index * Math.PI) / 3),
    y: y + radius * Math.sin((index * Math.PI) / 3),
  }));

export const outlines = (centres: Point[], radius = RADIUS) =>
  centres.map((centre) => `${line(corners(centre, radius))}Z`).join('');

/** The side that two neighbouring hexes share. */
export function side(a: Point, b: Point): [Point, Point] {
  const middle = between(a, b, 0.5);
  const reach = RADIUS / 2 / distance(a, b);
  const [dx, dy] = [(b.y - a.y) * reach, (a.x - b.x) * reach];
  return [
    { x: middle.x - dx, y: middle.y - dy },
    { x: middle.x + dx, y: middle.y + dy },
  ];
}

/** The unseen hexes beside open ground: where there is more to find. */
export function frontier(cells: GroundCell[]): Point[] {
  const seen = new Set(cells.map(({ q, r }) => `${q},${r}`));
  const unseen = new Map<string, Point>();
  for (const { q, r, x, y } of cells.filter((cell) => cell.passable)) {
    for (const [dq, dr] of NEIGHBOURS) {
      const coords = `${q + dq},${r + dr}`;
      if (!seen.has(coords))
        unseen.set(coords, { x: x + 1.5 * RADIUS * dq, y: y + Math.sqrt(3) * RADIUS * (dr + dq / 2) });
    }
  }
  return [...unseen.values()];
}

/** An arrow over the side between two hexes. */
export function arrow(from: Point, to: Point) {
  const [left, right] = side(from, to);
  const tip = between(from, to, 0.92);
  const barb = (corner: Point) => between(between(from, to, 0.8), corner, 0.5);
  return `M${at(between(from, to, 0.4))}L${at(tip)}${line([barb(left), tip, barb(right)])}`;
}

/** The hexes that open ground joins to this one. Others have only been seen across water or a fissure. */
export function joinedTo(start: string, { cells, barriers }: Pick<Ground, 'cells' | 'barriers'>): Set<string> {
  const open = new Map(cells.filter((cell) => cell.passable).map((cell) => [`${cell.q},${cell.r}`, cell]));
  const cut = new Set(
    barriers.flatMap(({ from, to, passable }) => (passable ? [] : [`${from} ${to}`, `${to} ${from}`])),
  );
  const reached = new Set(cells.filter(({ id }) => id === start));
  for (const { id, q, r } of reached) {
    for (const [dq, dr] of NEIGHBOURS) {
      const next = open.get(`${q + dq},${r + dr}`);
      if (next && !cut.has(`${id} ${next.id}`)) reached.add(next);
    }
  }
  return new Set([...reached].map(({ id }) => id));
}
