import { expect, test } from 'vitest';
import type { GroundCell } from '../api/types';
import { frontier, joinedTo } from './hexes';

const row = (...open: boolean[]) =>
  open.map((passable, q) => ({ id: `h${q}`, q, r: 0, x: 0, y: 0, passable }) as GroundCell);

test('water and fissures cut hexes off, and a beam does not', () => {
  const cells = row(true, true, true, false, true);
  const across = (passable: boolean) => [...joinedTo('h0', { cells, barriers: [{ from: 'h2', to: 'h1', passable }] })];
  expect(across(true)).toEqual(['h0', 'h1', 'h2']);
  expect(across(false)).toEqual(['h0', 'h1']);
});

test('fog lies beside open ground, and not behind a wall', () => {
  expect(frontier(row(true, false))).toHaveLength(5);
});
