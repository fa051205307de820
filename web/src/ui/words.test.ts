import { expect, test } from 'vitest';
import type { Exit } from '../api/types';
import { exitCost } from './words';

test.each<[Partial<Exit>, string]>([
  [{ travel_weeks: 0.5, wind_effect: 'with' }, 'Travel time: 0.5 weeks (with wind)'],
  [{ travel_weeks: 0.75, wind_effect: 'cross' }, 'Travel time: 0.75 weeks (crosswind)'],
  [{ travel_weeks: 1, wind_effect: 'cross' }, 'Travel time: 1 week (crosswind)'],
  [{ travel_weeks: 2, wind_effect: 'against' }, 'Travel time: 2 weeks (against wind)'],
  [{ travel_weeks: 1.5, wind_effect: 'cross', modifiers: ['storm'] }, 'Travel time: 1.5 weeks (crosswind, storm)'],
  [{ distance: 141, stamina_cost: 6 }, '141 m, 6 stamina'],
  [{ distance: 141, stamina_cost: 6, minutes: 75 }, '141 m, 6 stamina, 1 h 15 min'],
  [{ stamina_cost: 2, modifiers: ['upwind'] }, '2 stamina (upwind)'],
])('%o is quoted as "%s"', (exit, quote) => {
  expect(exitCost(exit as Exit)).toBe(quote);
});
