import type { GameState, Ground, GroundCell } from '../api/types';
import type { Spot } from '../map/spot';
import { joinedTo } from './hexes';

const TERRAIN: Partial<Record<GroundCell['type'], string>> = {
  road: 'Paving',
  path: 'Path',
  bridge: 'Planks',
  rubble: 'Rubble',
  ash: 'Deep ash',
};

/** Each hex that can be stood on, named for the most pressing thing on it. */
export function spotsOf(cells: GroundCell[], ground: Ground, { exits, expedition, location }: GameState): Spot[] {
  const joined = joinedTo(location.id, ground);
  return cells
    .filter((cell) => cell.passable)
    .map(({ id, x, y, type }) => {
      const site = ground.sites.find(({ hex }) => hex === id);
      const patrol = expedition?.patrols.find(({ hex }) => hex === id);
      const exit = exits.find(({ to }) => to === id);
      const notes = [
        !joined.has(id) && 'You know no way there yet.',
        site && `${site.detail}.`,
        expedition?.smoke.includes(id) && 'Smoke drifts downwind over it.',
        patrol && 'It takes a step whenever you do.',
        exit && exit.encounter_rate > 0 && 'A patrol would catch you here.',
      ].filter((note) => typeof note === 'string');
      const name = patrol?.name ?? site?.name ?? TERRAIN[type] ?? 'Open ground';
      return { id, x, y, name, notes, minor: !site && !patrol, cutOff: !joined.has(id) };
    });
}
