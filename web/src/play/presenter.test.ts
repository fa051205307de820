import { beforeEach, expect, test, vi } from 'vitest';
import type { GameState, Happening } from '../api/types';

import { receive } from './presenter';
import { busy, enemyTurn, game } from './store';
import { tell } from './tell';

vi.mock('./tell', () => ({ tell: vi.fn() }));
vi.mock('../api/http', () => ({ get: () => Promise.resolve({}) }));
vi.mock('./sound', () => ({ play: vi.fn() }));
vi.useFakeTimers();

const attack: Happening = { seq: 11, type: 'PlayerAttacked', message: 'You strike.', damage: 8, enemy_hp: 12 };
const bite: Happening = { seq: 12, type: 'EnemyActed', message: 'It bites.', damage: 5, hp: 95 };

let run = 0;

function fight(seq: number, hp: number, enemyHp: number, log: Happening[] = []) {
  const timing = { movement_cooldown_ms: 0, enemy_turn_delay_ms: 2000 };
  return { run_id: `run ${run}`, seq, ...timing, player: { hp }, combat: { enemy: { hp: enemyHp }, log } } as GameState;
}

const shown = () => [game.value?.player.hp, game.value?.combat?.enemy.hp, enemyTurn.value, busy.value];

beforeEach(async () => {
  run++;
  await receive(fight(10, 100, 20));
  vi.mocked(tell).mockClear();
});

test("shows the player's blow at once and the enemy's after its delay", async () => {
  void receive(fight(12, 95, 12, [attack, bite]), [attack, bite]);
  await vi.advanceTimersByTimeAsync(1999);
  expect(shown()).toEqual([100, 12, true, true]);
  expect(game.value?.combat?.log).toEqual([attack]);
  await vi.advanceTimersByTimeAsync(1);
  expect(shown()).toEqual([95, 12, false, false]);
});

test('tells an outcome once though it comes as an answer and on the stream', async () => {
  void receive(fight(12, 95, 12), [attack, bite]);
  void receive(fight(12, 95, 12), [attack, bite]);
  await vi.runAllTimersAsync();
  expect(vi.mocked(tell).mock.calls.flatMap(([, events]) => events)).toEqual([attack, bite]);
});

test('takes no order for a moment after a fight has ended', async () => {
  void receive({ ...fight(11, 100, 0), combat: null }, [attack]);
  await vi.advanceTimersByTimeAsync(1200);
  expect([game.value?.combat, busy.value]).toEqual([null, true]);
  await vi.advanceTimersByTimeAsync(600);
  expect(busy.value).toBe(false);
});

test('never goes back to an older state', async () => {
  await receive(fight(8, 50, 50));
  expect(game.value?.seq).toBe(10);
});
