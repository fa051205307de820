import { expect } from '@playwright/test';
import { must } from './api';
import { safest } from './player';
import { fightOff, seekAmbush, travel } from './tactics';
import { SIZES, test } from './test';

const QUOTES = { with: '0.5 weeks (with wind)', cross: '1 week (crosswind)', against: '2 weeks (against wind)' };

for (const [where, size] of Object.entries(SIZES)) {
  test.describe(where, () => {
    test.use({ ...size, contextOptions: { reducedMotion: 'no-preference' } });

    test('a guest sails, lands, walks, is ambushed, fights and reloads', async ({ page, player }) => {
      let state = await player.start('core loop');

      await test.step('the chart shows the wind and quotes each passage', async () => {
        const chart = must(await page.getByRole('region', { name: 'Sea chart' }).boundingBox(), 'chart');
        const word = must(await page.getByText('Wind', { exact: true }).boundingBox(), 'wind label');
        const arrow = must(await page.getByRole('img', { name: /^Blowing toward/ }).boundingBox(), 'wind arrow');
        expect(Math.max(word.x - chart.x, word.y - chart.y)).toBeLessThan(60);
        expect(arrow.y).toBeGreaterThanOrEqual(word.y + word.height - 1);
        expect(arrow.x + arrow.width / 2).toBeCloseTo(word.x + word.width / 2, 0);
        for (const exit of state.exits) {
          await player.point(exit.to);
          await expect(page.getByRole('tooltip')).toContainText(
            `Travel time: ${QUOTES[must(exit.wind_effect, 'effect')]}`,
          );
        }
        if (player.hands === 'mouse') await page.getByRole('banner').hover();
        await page.keyboard.press('Tab');
        await page.locator(':focus').blur();
        await expect(page.getByRole('tooltip')).toBeHidden();
        await player.pin(safest(state.exits).to).focus();
        await expect(page.getByRole('tooltip')).toContainText('Travel time:');
        await player.expectUsable('chart');
      });

      await test.step('sailing moves the ship and the clock', async () => {
        const exit = safest(state.exits);
        await page.locator(':focus').blur();
        ({ state } = await player.outcomeOf(() => player.choose(exit.to)));
        if (!state.combat) await expect(page.locator('.token')).toHaveAttribute('data-moving', 'true');
        await expect(page.getByTestId('week')).toHaveText(`Week ${must(exit.travel_weeks, 'quote')}`);
        await fightOff(player, state);
        await travel(player, (zone) => zone.marks.includes('island'));
      });

      await test.step('the harbour wears the safe badge', async () => {
        ({ state } = await player.act('land'));
        await expect(page.getByRole('region', { name: 'Town map' })).toBeVisible();
        const badge = page.locator('.here .danger-badge');
        await expect(badge).toHaveText('Safe');
        for (const [property, value] of Object.entries({
          'font-size': '16px',
          padding: '8px 19.2px',
          'border-radius': '24px',
          border: '2px solid rgb(76, 175, 80)',
          color: 'rgb(76, 175, 80)',
          'background-color': 'rgba(76, 175, 80, 0.2)',
        })) {
          await expect(badge).toHaveCSS(property, value);
        }
        await player.expectUsable('town');
      });

      await test.step('a walk costs what the compass says, and starts the countdown', async () => {
        const exit = safest(state.exits);
        const [metres, stamina] = [must(exit.distance, 'distance'), must(exit.stamina_cost, 'cost')];
        await expect(player.compass(exit)).toContainText(`${metres} m${stamina} stamina`);
        const left = state.player.stamina - stamina;
        ({ state } = await player.move(exit));
        const button = player.compass(safest(state.exits));
        for (const seconds of [4, 3, 2, 1]) {
          await page.waitForSelector(
            `.compass :disabled[title="Wait ${seconds}s before moving"]:has-text("⏳ ${seconds}s")`,
          );
        }
        await expect(button).toBeEnabled();
        await expect(page.getByRole('meter', { name: 'Stamina' })).toHaveAttribute('aria-valuenow', String(left));
        await expect(page.getByText(`${metres} m walked`)).toBeVisible();
      });

      const log = page.getByRole('log', { name: 'Combat log' }).locator('p');

      await test.step('an ambush opens the combat log and shows the enemy', async () => {
        const outcome = await seekAmbush(player);
        const { name } = must(outcome.state.combat, 'fight').enemy;
        await expect(log).toHaveText([must(outcome.encounter.message, 'message')]);
        await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
        await expect(page.getByRole('img', { name })).not.toHaveJSProperty('naturalWidth', 0);
        await player.expectUsable('fight');
      });

      await test.step("the enemy's turn is held back", async () => {
        const banner = page.getByText("🗡️ Enemy's turn…");
        const seen = banner.evaluate((element) => {
          const { backgroundColor, border, animationName } = getComputedStyle(element);
          const lines = document.querySelectorAll('[role=log] p').length;
          return { backgroundColor, border, animationName, lines };
        });
        ({ state } = await player.act('guard'));
        expect(state.enemy_turn_delay_ms).toBe(2000);
        expect(await seen).toEqual({
          backgroundColor: 'rgba(255, 152, 0, 0.2)',
          border: '2px solid rgba(255, 152, 0, 0.5)',
          animationName: 'pulse',
          lines: 2,
        });
        await expect(log).toHaveCount(3);
        await expect(banner).toBeHidden();
      });

      await test.step('a reload finds the same fight, which can be won', async () => {
        const { enemy, log: lines } = must(state.combat, 'fight');
        await page.reload();
        await expect(page.getByRole('heading', { name: enemy.name, exact: true })).toBeVisible();
        await expect(page.getByRole('meter', { name: 'Enemy health' })).toContainText(`${enemy.hp}/${enemy.max_hp}`);
        await expect(log).toHaveText(lines.map((line) => line.message));
        await fightOff(player, state);
        await expect(page.getByRole('group', { name: 'Compass' })).toBeVisible();
      });
    });
  });
}
