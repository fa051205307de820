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

/** Weeks come in quarters and in days, and two decimals tell all of those apart. */
export const hundredths = (value: number) => Math.round(value * 100) / 100;
export const percent = (share: number) => `${Math.round(share * 100)}%`;
export const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? '' : 's'}`;
export const weeks = (amount: number) => count(hundredths(amount), 'week');

const daylight = (minutes?: number) => (minutes ? `, ${clockTime(minutes)}` : '');

export function exitCost(exit: Exit) {
  if (!exit.wind_effect) {
    const causes = exit.modifiers?.length ? ` (${exit.modifiers.join(', ')})` : '';
    return `${exit.distance == null ? '' : `${exit.distance} m, `}${exit.stamina_cost ?? 0} stamina${daylight(exit.minutes)}${causes}`;
  }
  const causes = [WIND_EFFECTS[exit.wind_effect], ...(exit.modifiers ?? [])];
  return `Travel time: ${weeks(exit.travel_weeks ?? 0)} (${causes.join(', ')})`;
}

export function routeCost(route: Route) {
  if (route.travel_weeks + route.distance === 0)
    return `Route: ${count(route.steps.length, 'step')}, ${route.stamina_cost} stamina`;
  return route.travel_weeks > 0
    ? `Route: ${count(route.steps.length, 'passage')}, ${route.estimate ? 'about ' : ''}${weeks(route.travel_weeks)}`
    : `Route: ${count(route.steps.length, 'walk')}, ${route.distance} m, ${route.stamina_cost} stamina${daylight(route.minutes)}`;
}

export function clockTime(minutes: number) {
  const parts = [
    minutes >= 60 && `${Math.floor(minutes / 60)} h`,
    (minutes % 60 > 0 || minutes === 0) && `${minutes % 60} min`,
  ];
  return parts.filter(Boolean).join(' ');
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
