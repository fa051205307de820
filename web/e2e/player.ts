import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import type { Exit, GameState, KnownMap, KnownPlace, Outcome, Route } from '../src/api/types';

export function must<T>(value: T | null | undefined, what: string): T {
  if (value == null) throw new Error(`There is no ${what}.`);
  return value;
}

export const safest = (exits: Exit[]) => must(exits.toSorted((a, b) => a.danger_level - b.danger_level)[0], 'exit');

/** Plays in the page, and reads the API to find its way, so that no test depends on one map's layout. */
export class Player {
  constructor(readonly page: Page) {}

  private async read<T>(path: string) {
    const response = await this.page.request.get(`/api/game/${path}`, { failOnStatusCode: true });
    return (await response.json()) as T;
  }

  state = () => this.read<GameState>('state');
  map = () => this.read<KnownMap>('map');
  route = (to: string) => this.read<Route>(`route?to=${to}`);

  pin = (id: string) => this.page.locator(`[data-place="${id}"]`);
  action = (type: string) => this.page.locator(`[data-action="${type}"]`);
  compass = (exit: Exit) => this.page.locator(`[data-direction="${exit.direction}"]`);

  async start(seed: string) {
    await this.page.goto('/');
    await this.page.getByText('Choose your world').click();
    await this.page.getByLabel('Seed').fill(seed);
    await this.page.getByRole('button', { name: 'Set sail' }).click();
    await expect(this.page.getByRole('region', { name: 'Sea chart' })).toBeVisible();
    return this.state();
  }

  /** The outcome of whatever the gesture makes the page send. */
  async outcomeOf(gesture: () => Promise<unknown>) {
    const [response] = await Promise.all([this.page.waitForResponse(/\/api\/game\/(move|act)$/), gesture()]);
    expect(response.status()).toBe(200);
    return (await response.json()) as Outcome;
  }

  act = (type: string) => this.outcomeOf(() => this.action(type).click());
  move = (exit: Exit) => this.outcomeOf(() => this.compass(exit).click());

  /** The shortest route to a place that passes the test, keeping out of danger if it can. */
  async nearest(wanted: (place: KnownPlace) => boolean) {
    const { location } = await this.state();
    const places = (await this.map()).places.filter((place) => place.id !== location.id && wanted(place));
    const routes = await Promise.all(places.map((place) => this.route(place.id)));
    const effort = (route: Route) => route.steps.length + (route.danger_level > 1 ? 10 : 0);
    return must(routes.toSorted((a, b) => effort(a) - effort(b))[0], 'such place');
  }

  async fightOff(state: GameState) {
    while (state.combat) ({ state } = await this.act('attack'));
    return state;
  }

  /** Walks to the nearest unsafe place in town and rests there until something attacks. */
  async seekAmbush() {
    const exposed = (await this.state()).location.encounter_rate > 0;
    for (const step of exposed ? [] : (await this.nearest((place) => place.encounter_rate > 0)).steps) {
      const outcome = await this.move(step);
      if (outcome.encounter.triggered) return outcome;
    }
    for (;;) {
      const outcome = await this.act('rest');
      if (outcome.encounter.triggered) return outcome;
    }
  }

  async expectUsable() {
    // Text that is still fading in would be judged too faint.
    await this.page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
      }
    });
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
    expect(await this.page.evaluate(() => document.body.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  }
}

/** Fails a test on any console error, bar the failed requests that it names. */
export const test = base.extend<{ player: Player; expectedFailures: RegExp }>({
  // A first visit learns that it has no session from a 401.
  expectedFailures: [/status of 401/, { option: true }],
  player: async ({ page, expectedFailures }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
    );
    await use(new Player(page));
    expect(errors.filter((error) => !expectedFailures.test(error))).toEqual([]);
  },
});
