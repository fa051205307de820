import { expect, type APIRequestContext } from '@playwright/test';
import { setTimeout } from 'node:timers/promises';
import type { Action, Exit, Outcome } from '../src/api/types';
import { Api, must } from './api';

/** Whoever takes the actions that the tactics choose: the page's player, or a bot. */
export interface Sailor {
  api: Api;
  act(type: string): Promise<Outcome>;
  move(exit: Exit): Promise<Outcome>;
}

/** Plays through the API alone, to bring a run quickly to the point that a test is about. */
export class Bot implements Sailor {
  readonly api: Api;

  constructor(private readonly request: APIRequestContext) {
    this.api = new Api(request);
  }

  async start(seed: string) {
    await this.request.post('/api/auth/guest', { failOnStatusCode: true });
    await this.request.post('/api/game/new', { data: { seed }, failOnStatusCode: true });
    await expect(() => this.api.state()).toPass({ timeout: 120_000 });
  }

  act = (type: string) => this.take(({ body }) => body.type === type);
  move = (exit: Exit) => this.take(({ body }) => body.to === exit.to);

  private async take(wanted: (action: Action) => boolean) {
    const state = await this.api.state();
    const action = must(state.actions.find(wanted), 'such action');
    if (action.has_cooldown) await setTimeout(state.movement_cooldown_ms);
    return this.api.send(action);
  }
}
