import type { GroundCell } from '../api/types';
import { at, line } from '../map/geometry';

/** Half of a hex's neighbours, so that each pair is met once. */
const FORWARD = [
  [1, 0],
  [0, 1],
  [1, -1],
] as const;

/** Path data that joins each of the cells to its neighbours among them and among those that they lead onto. */
export function joined(cells: GroundCell[], onto: GroundCell[] = []): string {
  const all = [...cells, ...onto];
  const own = new Set(cells);
  const byCoords = new Map(all.map((cell) => [`${cell.q},${cell.r}`, cell]));
  const strokes = all.flatMap((cell) =>
    FORWARD.flatMap(([dq, dr]) => {
      const next = byCoords.get(`${cell.q + dq},${cell.r + dr}`);
      return next && (own.has(cell) || own.has(next)) ? [line([cell, next])] : [];
    }),
  );
  return [...strokes, ...cells.map((cell) => `M${at(cell)}h0`)].join('');
}
