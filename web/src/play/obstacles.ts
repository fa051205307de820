import type { Action, GameState } from '../api/types';

type Wanted = Pick<Action['body'], 'type' | 'to' | 'id'>;

export const isFor = (wanted: Wanted, { type, to, id }: Wanted) =>
  type === wanted.type && to === wanted.to && id === wanted.id;

/** Why the server would refuse that action now, if it would. */
export const obstacleTo = (state: GameState | undefined, wanted: Wanted) =>
  state?.unavailable.find((action) => isFor(wanted, action))?.reason;
