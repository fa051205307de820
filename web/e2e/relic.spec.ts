import { expect, request } from '@playwright/test';
import { must, offer } from './api';
import { Bot } from './bot';
import { enterExpedition, seekSite, travel } from './tactics';
import { test } from './test';

/** The first is known to work. The rest stand in if new game data spoils it. */
const [LIKELY, ...SPARE] = ['spare 8', ...Array.from({ length: 16 }, (_, index) => `relic ${index}`)];

/** Plays a seed as far as a relic's hex. Most seeds fail, since their first ruin has none. */
async function scout(bot: Bot, seed: string) {
  await bot.start(seed);
  await travel(bot, ({ marks }) => marks.includes('island') && !marks.includes('haven'));
  await bot.act('land');
  const { expedition } = await enterExpedition(bot);
  must(
    expedition?.goals.find(({ kind }) => kind === 'relic'),
    'relic',
  );
  must(offer((await seekSite(bot, 'relic')).state, 'take_relic'), 'guardian');
}

async function firstToSucceed(seeds: string[], baseURL: string | undefined) {
  const visitors = await Promise.all(seeds.map(async (seed) => ({ seed, api: await request.newContext({ baseURL }) })));
  try {
    return await Promise.any(
      visitors.map(async ({ seed, api }) => scout(new Bot(api), seed).then(() => api.storageState())),
    );
  } finally {
    await Promise.all(visitors.map(({ api }) => api.dispose()));
  }
}

test('reaching for a relic wakes its guardian', async ({ page, context, player, baseURL }) => {
  const { cookies } = await firstToSucceed([LIKELY], baseURL).catch(() => firstToSucceed(SPARE, baseURL));
  await context.addCookies(cookies);
  await page.goto('/');
  await expect(page.locator('.goals li', { hasText: 'relic' })).toContainText('0/1');
  await player.expectUsable('vault');
  const { enemy } = must((await player.act('take_relic')).state.combat, 'fight');
  await expect(page.getByText('Guardian of the relic')).toBeVisible();
  await expect(page.getByRole('img', { name: enemy.name })).not.toHaveJSProperty('naturalWidth', 0);
  await player.expectUsable('guardian');
});
