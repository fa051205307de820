import type { KnownPlace } from '../api/types';
import type { Dangerous } from '../ui/Danger';
import { hundredths } from '../ui/words';
import type { Point } from './geometry';

/** A zone, a town node or a hex, as something to point at and choose. */
export interface Spot extends Point {
  id: string;
  name: string;
  description?: string;
  danger?: Dangerous;
  notes: string[];
  /** What a screen reader adds to its name, and the eye takes from its signs. */
  signs?: string[];
  /** Left out of the tab order, since the compass reaches it. */
  minor?: boolean;
  /** Seen, but with no known way to it. */
  cutOff?: boolean;
}

const MARKS: Record<string, string> = {
  haven: 'Home: bring the relics here.',
  capital: 'The capital, and the biggest town.',
  harbour: 'Your ship is here.',
  visited: 'You have been here.',
  explored: 'Nothing is left to explore.',
  bare: 'Picked bare.',
  entered: 'You have been inside.',
  relic: 'A relic lies here.',
  plundered: 'Its relic is gone.',
  storm: 'A storm: slow and dangerous.',
  calm: 'Becalmed: the wind is no help.',
  ash: 'Under ash.',
};

export function spotOf<T extends KnownPlace>(place: T): T & Spot {
  const notes = [place.detail ?? [], ...place.marks.map((mark) => MARKS[mark] ?? [])].flat();
  if (place.ash_week != null && !place.marks.includes('ash'))
    notes.push(`Ash falls in week ${hundredths(place.ash_week)}.`);
  return { ...place, danger: place, notes, signs: place.marks };
}
