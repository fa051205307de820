import { expect, request } from '@playwright/test';
import { must } from './api';
import { Bot } from './bot';
import { bestBlow, enterExpedition, seekSite, travel } from './tactics';
import { test } from './test';

const SCOUTS = 20;

/** Plays a seed until a guardian is one blow from falling. Most seeds fail: the first ruin has no relic. */
async function scout(bot: Bot, seed: string) {
  await bot.start(seed);
  await travel(bot, ({ marks }) => marks.includes('island') && !marks.includes('haven'));
  await bot.act('land');
  const { expedition } = await enterExpedition(bot);
  must(
    expedition?.goals.find(({ kind }) => kind === 'relic'),
    'relic',
  );
  await seekSite(bot, 'relic');
  let { state } = await bot.act('take_relic');
  while (state.combat && state.combat.enemy.hp > state.combat.attack.min) ({ state } = await bot.act(bestBlow(state)));
  return must(state.combat, 'fight').enemy;
}

test('a guardian falls, and its relic is shown and counted', async ({ page, context, player, baseURL }) => {
  const visitors = await Promise.all(Array.from({ length: SCOUTS }, () => request.newContext({ baseURL })));
  const { visitor, guardian } = await Promise.any(
    visitors.map(async (visitor, index) => ({ visitor, guardian: await scout(new Bot(visitor), `relic ${index}`) })),
  );
  await context.addCookies((await visitor.storageState()).cookies);
  await Promise.all(visitors.map((each) => each.dispose()));

  await page.goto('/');
  await expect(page.getByRole('img', { name: guardian.name })).not.toHaveJSProperty('naturalWidth', 0);
  await player.expectUsable('guardian');
  const { state } = await player.act('attack');
  const trophy = page.getByRole('dialog', { name: must(state.player.relic_names[0], 'relic') });
  await expect(trophy.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await player.expectUsable('relic');
  await player.button('Continue').click();
  await expect(page.getByTestId('relics')).toHaveText(`1/${state.relics_needed}`);
  await expect(page.locator('.goals li', { hasText: 'relic' })).toContainText('1/1');
});
