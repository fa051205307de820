import { expect } from '@playwright/test';
import type { GameState, Ground, KnownPlace } from '../src/api/types';
import { must, offer } from './api';
import type { Player } from './player';

export async function fightOff(player: Player, from: GameState) {
  let state = from;
  while (state.combat) {
    const { intent, enemy } = state.combat;
    const dangerous = intent.damage > state.player.max_hp / 8 && enemy.hp > intent.damage;
    ({ state } = await player.act(dangerous ? 'guard' : offer(state, 'heavy_strike') ? 'heavy_strike' : 'attack'));
  }
  return state;
}

/** Goes by the compass to the nearest place that passes the test, through any fight on the way. */
export async function travel(player: Player, wanted: (place: KnownPlace) => boolean) {
  const { to } = await player.api.nearest(wanted);
  return walk(player, to);
}

export async function walk(player: Player, to: string) {
  let state = await player.api.state();
  while (state.location.id !== to && !state.result) {
    const step = must((await player.api.route(to)).steps[0], 'step');
    const outcome =
      offer(state, 'rest') && !state.actions.some(({ body }) => body.to === step.to)
        ? player.act('rest')
        : player.move(step);
    state = await fightOff(player, (await outcome).state);
  }
  return state;
}

/** Walks to the nearest unsafe place in town and rests there until something attacks. */
export async function seekAmbush(player: Player) {
  for (const step of (await player.api.nearest((place) => place.encounter_rate > 0)).steps) {
    const outcome = await player.move(step);
    if (outcome.encounter.triggered) return outcome;
  }
  for (;;) {
    const outcome = await player.act('rest');
    if (outcome.encounter.triggered) return outcome;
  }
}

export async function enterExpedition(player: Player) {
  await travel(player, (place) => place.marks.includes('expedition'));
  await player.act('start_expedition');
  await expect(player.region('Expedition map')).toBeVisible();
}

/** Explores until a site of one of those kinds is seen, and walks onto it. */
export async function seekSite(player: Player, ...kinds: string[]) {
  for (let state = await player.api.state(); ;) {
    const ground = must((await player.api.map()).ground, 'ground');
    const site = ground.sites.find(({ kind }) => kinds.includes(kind));
    const goal = site ? site.hex : edgeOfFog(ground, state);
    if (site && (await player.api.reaches(goal))) return { site, state: await walk(player, goal) };
    state = await walk(player, site ? edgeOfFog(ground, state) : goal);
  }
}

/** The open hex with an unseen neighbour that is fewest steps away. */
function edgeOfFog({ cells, barriers }: Ground, { location }: GameState) {
  const blocked = new Set(barriers.flatMap(({ from, to, passable }) => (passable ? [] : [from + to, to + from])));
  const reached = new Set(cells.filter(({ id }) => id === location.id));
  for (const cell of reached) {
    const neighbours = cells.filter(
      ({ q, r }) => Math.abs(q - cell.q) + Math.abs(r - cell.r) + Math.abs(q + r - cell.q - cell.r) === 2,
    );
    if (neighbours.length < 6 && cell.id !== location.id) return cell.id;
    for (const next of neighbours) if (next.passable && !blocked.has(cell.id + next.id)) reached.add(next);
  }
  throw new Error('There is nothing left to explore.');
}
