import type { Direction, Exit, Route } from '../api/types';

export const TITLE = 'Echoes of the Ash';

export const DIRECTION_NAMES: Record<Direction, string> = {
  N: 'north',
  NE: 'north-east',
  E: 'east',
  SE: 'south-east',
  S: 'south',
  SW: 'south-west',
  W: 'west',
  NW: 'north-west',
};

const WIND_EFFECTS = { with: 'with wind', cross: 'crosswind', against: 'against wind' };

export const tenths = (value: number) => Math.round(value * 10) / 10;
export const percent = (share: number) => `${Math.round(share * 100)}%`;
export const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? '' : 's'}`;
export const weeks = (amount: number) => count(tenths(amount), 'week');

export function exitCost(exit: Exit) {
  if (!exit.wind_effect) {
    const causes = exit.modifiers?.length ? ` (${exit.modifiers.join(', ')})` : '';
    return `${exit.distance == null ? '' : `${exit.distance} m, `}${exit.stamina_cost ?? 0} stamina${causes}`;
  }
  const causes = [WIND_EFFECTS[exit.wind_effect], ...(exit.modifiers ?? [])];
  return `Travel time: ${weeks(exit.travel_weeks ?? 0)} (${causes.join(', ')})`;
}

export function routeCost(route: Route) {
  if (route.travel_weeks + route.distance === 0)
    return `Route: ${count(route.steps.length, 'step')}, ${route.stamina_cost} stamina`;
  return route.travel_weeks > 0
    ? `Route: ${count(route.steps.length, 'passage')}, ${weeks(route.travel_weeks)} in this wind`
    : `Route: ${count(route.steps.length, 'walk')}, ${route.distance} m, ${route.stamina_cost} stamina`;
}
