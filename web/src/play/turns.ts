import type { GameState, Happening } from '../api/types';

/** Parts a round of a fight: everything from the enemy's action on is its turn. */
export function splitTurns(events: Happening[]): [players: Happening[], enemys: Happening[]] {
  const at = events.findIndex((event) => event.type === 'EnemyActed' || event.type === 'EnemyStunned');
  return at < 0 ? [events, []] : [events.slice(0, at), events.slice(at)];
}

/** The fight as it looks part-way through a round, which the server never sends. */
export function midFight(state: GameState, events: Happening[]): GameState {
  if (!state.combat) return state;
  const { enemy, log } = state.combat;
  const hp = events.findLast((event) => event.hp != null)?.hp ?? state.player.hp;
  const enemyHp = events.findLast((event) => event.enemy_hp != null)?.enemy_hp ?? enemy.hp;
  return {
    ...state,
    player: { ...state.player, hp },
    combat: { ...state.combat, enemy: { ...enemy, hp: enemyHp }, log: [...log, ...events] },
  };
}
