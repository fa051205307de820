import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import type { Exit, GameState, Outcome } from '../src/api/types';
import { Api, must } from './api';
import type { Sailor } from './bot';

export type Hands = 'mouse' | 'touch' | 'keyboard';

const COMPASS_KEYS = { NW: 'q', N: 'w', NE: 'e', W: 'a', E: 'd', SW: 'z', S: 'x', SE: 'c' };
/** Quicker taps than this are a double tap, which the page takes as one. */
const BETWEEN_TAPS_MS = 450;
const MOST_TAB_STOPS = 200;
/** The page itself waits this long for a run to start on a server that is still warming up. */
const LONGEST_START_MS = 60_000;

export const safest = (exits: Exit[]) => must(exits.toSorted((a, b) => a.danger_level - b.danger_level)[0], 'exit');

/** Works the page with one kind of input, and no other. */
export class Player implements Sailor {
  readonly api: Api;
  private tappedAt = 0;

  constructor(
    readonly page: Page,
    readonly hands: Hands,
  ) {
    this.api = new Api(page.request);
  }

  pin = (id: string) => this.page.locator(`[data-place="${id}"]`);
  action = (type: string) => this.page.locator(`[data-action="${type}"]`).first();
  compass = (exit: Exit) => this.page.locator(`[data-direction="${exit.direction}"]`);
  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });
  region = (name: string) => this.page.getByRole('region', { name, exact: true });

  async press(control: Locator) {
    if (this.hands === 'mouse') return control.click();
    if (this.hands === 'touch') return this.tap(control);
    await expect(control).toBeEnabled();
    await this.tabTo(control);
    await this.page.keyboard.press('Enter');
  }

  private async tap(control: Locator) {
    await this.page.waitForTimeout(Math.max(0, this.tappedAt + BETWEEN_TAPS_MS - performance.now()));
    await control.tap();
    this.tappedAt = performance.now();
  }

  private async tabTo(control: Locator) {
    for (let stops = 0; !(await control.evaluate((element) => element === document.activeElement)); stops++) {
      expect(stops, 'presses of Tab').toBeLessThan(MOST_TAB_STOPS);
      await this.page.keyboard.press('Tab');
    }
  }

  /** Brings up a place's details. */
  async point(id: string) {
    if (this.hands === 'keyboard') return this.tabTo(this.pin(id));
    await this.press(this.button('Show the whole map'));
    await (this.hands === 'touch' ? this.tap(this.pin(id)) : this.pin(id).hover());
  }

  async choose(id: string) {
    await this.point(id);
    await this.press(this.pin(id));
  }

  async start(seed: string) {
    await this.page.goto('/');
    await this.press(this.page.getByText('Choose your world'));
    await this.page.getByLabel('Seed').fill(seed);
    await this.press(this.button('Set sail'));
    await this.expectChart();
    return this.api.state();
  }

  /** Reloads the page on a state that would take too long to reach by play. Actions get no answer. */
  async pretend(state: GameState) {
    await this.page.route(/\/(stream|game\/act)$/, () => undefined);
    await this.page.route('**/api/game/state?*', (route) => route.fulfill({ json: state }));
    await this.page.reload();
  }

  expectChart = () => expect(this.region('Sea chart')).toBeVisible({ timeout: LONGEST_START_MS });

  /** The outcome of whatever the gesture makes the page send. A slow server first answers 202, and is asked again. */
  async outcomeOf(gesture: () => Promise<unknown>) {
    const answered = this.page.waitForResponse(
      (answer) => /game\/(move|act)$/.test(answer.url()) && answer.status() !== 202,
    );
    const [response] = await Promise.all([answered, gesture()]);
    expect(response.status()).toBe(200);
    return (await response.json()) as Outcome;
  }

  private async use(control: Locator, key: string | null) {
    await expect(control).toBeEnabled();
    return this.outcomeOf(() =>
      this.hands === 'keyboard' && key ? this.page.keyboard.press(key) : this.press(control),
    );
  }

  async act(type: string) {
    await expect(this.action(type)).toBeEnabled();
    return this.use(this.action(type), await this.action(type).getAttribute('aria-keyshortcuts'));
  }

  move = (exit: Exit) => this.use(this.compass(exit), COMPASS_KEYS[exit.direction]);

  /** Checks the screen with axe and for touch targets under 44 px, and saves a picture of it if SCREENSHOTS names a folder. */
  async expectUsable(screen: string) {
    // Text that is still fading in would be judged too faint.
    await this.page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
      }
    });
    const folder = process.env.SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: `${folder}/${screen}-${this.hands}.png` });
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
    expect(await this.page.evaluate(() => document.body.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    if (this.hands === 'touch') expect(await this.smallTargets()).toEqual([]);
  }

  private smallTargets() {
    return this.page
      .locator('button:not(.pin), select, summary, a')
      .filter({ visible: true })
      .evaluateAll((targets: HTMLElement[]) =>
        targets
          .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
          .map((target) => target.outerHTML),
      );
  }
}
