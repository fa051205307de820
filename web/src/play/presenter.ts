import { batch } from '@preact/signals';
import { get } from '../api/http';
import type { GameState, Happening, KnownMap } from '../api/types';
import { coolUntil } from './cooldown';
import { complain, insist } from './notices';
import { play } from './sound';
import { descending, enemyTurn, game, journey, map, opened, unshown } from './store';
import { tell } from './tell';
import { pause } from './time';
import { midFight, splitTurns } from './turns';
import { currentVisit } from './visit';

const SHORTEST_JOURNEY_MS = 700;
const STEP_MS = 170;
const DESCENT_MS = 900;
const LAST_BLOW_MS = 1200;
const CHANGE_OF_BUTTONS_MS = 600;

let newest: GameState | undefined;
let showing = Promise.resolve();

/** Takes a state from the server. Each comes twice, as an answer and on the stream, and is shown once and in order. */
export function receive(state: GameState, events: Happening[] = []): Promise<void> {
  const seen = newest?.run_id === state.run_id ? newest.seq : -1;
  if (state.seq <= seen) return showing;
  newest = state;
  const cooled = performance.now() + state.movement_cooldown_ms;
  const news = events.filter((event) => event.seq > seen);
  const visit = currentVisit();
  unshown.value++;
  showing = showing
    .then(() => visit.throwIfAborted())
    .then(() => show(state, news, cooled))
    .catch((error: unknown) => {
      newest = game.value;
      complain(error);
    })
    .finally(() => unshown.value--);
  return showing;
}

async function show(state: GameState, events: Happening[], cooled: number) {
  const before = game.value?.run_id === state.run_id ? game.value : undefined;
  const known =
    before && map.value?.version === state.map_version
      ? map.value
      : await insist(() => get<KnownMap>('/api/game/map', { run_id: state.run_id }));
  const move = events.findLast((event) => event.type === 'PlayerMoved' || event.type === 'PlayerStepped');
  const shortest = move?.type === 'PlayerStepped' ? STEP_MS : SHORTEST_JOURNEY_MS;
  let untold = events;

  // With more outcomes waiting, catching up matters more than suspense.
  if (before && unshown.value === 1) {
    if (before.combat) {
      untold = await showRound(before, state, events);
    } else if (move && state.combat) {
      travel(move, shortest);
      await pause(shortest);
    } else if (state.expedition && !before.expedition) {
      descending.value = true;
      await pause(DESCENT_MS);
    }
  }
  batch(() => {
    if (!before) journey.value = undefined;
    else if (move && !state.combat)
      travel(move, state.expedition ? shortest : Math.max(shortest, cooled - performance.now()));
    descending.value = false;
    if (state.combat && !before?.combat) opened.value = undefined;
    if (state.player.relics > (before?.player.relics ?? Infinity)) opened.value = 'relic';
    game.value = state;
    map.value = known;
    coolUntil(cooled);
    tell(state, untold);
  });
  // A click that was meant for the old buttons must not land on the new ones.
  if (before && !before.combat !== !state.combat) await pause(CHANGE_OF_BUTTONS_MS);
}

function travel({ from, via, to }: Happening, duration: number) {
  const places = [from, ...(via ?? []), to].filter((place) => place != null);
  journey.value = { places, start: performance.now(), duration };
}

/** Shows the player's action at once and holds back the enemy's. Returns what is left to tell. */
async function showRound(before: GameState, after: GameState, events: Happening[]) {
  const [players, enemys] = splitTurns(events);
  game.value = midFight(before, players);
  tell(after, players);
  if (enemys.length > 0) {
    enemyTurn.value = true;
    play('enemyTurn');
    await pause(after.enemy_turn_delay_ms);
    enemyTurn.value = false;
  }
  if (after.combat) return enemys;
  game.value = midFight(before, events);
  tell(after, enemys);
  await pause(LAST_BLOW_MS);
  return [];
}
