import type { GameState, Ground, KnownPlace } from '../src/api/types';
import { must, offer } from './api';
import type { Sailor } from './bot';

/** Interrupts or guards against a big blow, and attacks into a small one. */
export function bestBlow(state: GameState) {
  const { intent, enemy, attack } = must(state.combat, 'fight');
  if (enemy.hp <= attack.min) return 'attack';
  if (intent.interruptible && offer(state, 'heavy_strike')) return 'heavy_strike';
  return intent.damage > state.player.max_hp / 8 ? 'guard' : 'attack';
}

export async function fightOff(sailor: Sailor, from: GameState) {
  let state = from;
  while (state.combat) ({ state } = await sailor.act(bestBlow(state)));
  return offer(state, 'choose_perk') ? (await sailor.act('choose_perk')).state : state;
}

/** Goes by the compass to the nearest place that passes the test, through any fight on the way. */
export async function travel(sailor: Sailor, wanted: (place: KnownPlace) => boolean) {
  const { to } = await sailor.api.nearest(wanted);
  return walk(sailor, to);
}

export async function walk(sailor: Sailor, to: string) {
  let state = await sailor.api.state();
  while (state.location.id !== to && !state.result) {
    const step = must((await sailor.api.route(to)).steps[0], 'step');
    const able = state.actions.some(({ body }) => body.to === step.to);
    state = await fightOff(sailor, able ? (await sailor.move(step)).state : await recover(sailor, state));
  }
  return state;
}

async function recover(sailor: Sailor, { expedition }: GameState) {
  if (!expedition) return (await sailor.act('rest')).state;
  await sailor.act('escape');
  await fightOff(sailor, (await sailor.act('convalesce')).state);
  return (await sailor.act('start_expedition')).state;
}

/** Walks to the nearest unsafe place in town and rests there until something attacks. */
export async function seekAmbush(sailor: Sailor) {
  for (const step of (await sailor.api.nearest((place) => place.encounter_rate > 0)).steps) {
    const outcome = await sailor.move(step);
    if (outcome.encounter.triggered) return outcome;
  }
  for (;;) {
    const outcome = await sailor.act('rest');
    if (outcome.encounter.triggered) return outcome;
  }
}

/** Walks to the nearest place with that mark, and acts there, after a rest if it must. */
export async function visit(sailor: Sailor, mark: string, type: string) {
  let state = await travel(sailor, (place) => place.marks.includes(mark));
  if (!offer(state, type)) state = await fightOff(sailor, (await sailor.act('rest')).state);
  return (await sailor.act(must(offer(state, type)?.body.type, type))).state;
}

export const enterExpedition = (sailor: Sailor) => visit(sailor, 'expedition', 'start_expedition');

/** Explores until a site of one of those kinds is seen, and walks onto it. */
export async function seekSite(sailor: Sailor, ...kinds: string[]) {
  for (let state = await sailor.api.state(); ;) {
    const ground = must((await sailor.api.map()).ground, 'ground');
    const site = ground.sites.find(({ kind }) => kinds.includes(kind));
    const goal = site ? site.hex : edgeOfFog(ground, state);
    if (site && (await sailor.api.reaches(goal))) return { site, state: await walk(sailor, goal) };
    state = await walk(sailor, site ? edgeOfFog(ground, state) : goal);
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
