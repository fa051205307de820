import type { GroundCell } from '../api/types';
import { at, line, type Box } from '../map/geometry';

/** Further than anyone can see, in map units. */
const HORIZON = 9000;

type Step = readonly [dq: number, dr: number];

const SOUTH: Step = [0, 1];
const SOUTH_EAST: Step = [1, 0];
const SOUTH_WEST: Step = [-1, 1];

/** One stroke for each straight row of neighbouring cells. */
function rows(cells: GroundCell[], solid: boolean): string {
  const byCoords = new Map(cells.map((cell) => [`${cell.q},${cell.r}`, cell]));
  const beside = (cell: GroundCell, [dq, dr]: Step) => byCoords.get(`${cell.q + dq},${cell.r + dr}`);
  const strokes = [SOUTH, SOUTH_EAST, SOUTH_WEST].flatMap((step) => {
    // Three cells that all touch would draw a triangle, so a trail leaves out its upright side.
    const closesTriangle = (cell: GroundCell) =>
      step === SOUTH && (beside(cell, SOUTH_EAST) ?? beside(cell, SOUTH_WEST));
    const next = (cell: GroundCell) => (!solid && closesTriangle(cell) ? undefined : beside(cell, step));
    const last = (cell: GroundCell): GroundCell => {
      const onward = next(cell);
      return onward ? last(onward) : cell;
    };
    const reached = new Set(cells.map(next));
    return cells.filter((cell) => !reached.has(cell)).map((first) => line([first, last(first)]));
  });
  return strokes.join('');
}

/** Path data that covers the cells when stroked a cell wide. */
export const patches = (cells: GroundCell[]) => rows(cells, true);

/** Path data that runs from cell to neighbouring cell. */
export const trails = (cells: GroundCell[]) => rows(cells, false);

/** Carries whatever touches the edge of the grid on to the horizon, so that the sea and the road do not just stop. */
export function beyond(cells: GroundCell[], grid: Box, radius: number): string {
  const outward = (from: number, extent: number) => (from < radius ? -HORIZON : from > extent - radius ? HORIZON : 0);
  const reaches = cells.flatMap((cell) => {
    const dx = outward(cell.x - grid.left, grid.width);
    const dy = outward(cell.y - grid.top, grid.height);
    return dx || dy ? [`M${at(cell)}h${dx}v${dy}h${-dx}Z`] : [];
  });
  return reaches.join('');
}
