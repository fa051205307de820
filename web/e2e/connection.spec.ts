import { expect } from '@playwright/test';
import { must, offer } from './api';
import { safest } from './player';
import { relayTo } from './relay';
import { fightOff } from './tactics';
import { test } from './test';

test.use({ expectedFailures: /net::ERR_/ });

test('ten open tabs all follow the run, whichever of them closes', async ({ page, context, player }) => {
  await player.start('tabs');
  const tabs = [page];
  while (tabs.length < 10) {
    const tab = await context.newPage();
    await tab.setViewportSize({ width: 400, height: 600 });
    await tab.goto('/');
    await expect(tab.getByTestId('week')).toHaveText('Week 0');
    tabs.push(tab);
  }
  await player.act('wait');
  for (const tab of tabs) await expect(tab.getByTestId('week')).toHaveText('Week 0.5');
  for (const tab of tabs.splice(0, 1).concat(tabs.splice(-1))) await tab.goto('about:blank');
  await player.api.send(must(offer(await player.api.state(), 'wait'), 'wait'));
  for (const tab of tabs) await expect(tab.getByTestId('week')).toHaveText('Week 1');
});

test('an order given while the server is down is carried out when it is back', async ({ page, player, baseURL }) => {
  const relay = await relayTo(new URL(must(baseURL, 'address')));
  await player.start('restart');
  await page.goto(relay.url);
  await player.expectChart();
  relay.stop();
  await expect(page.getByRole('status')).toContainText('Connection lost');
  await player.action('wait').click();
  relay.start();
  await expect(page.getByTestId('week')).toHaveText('Week 0.5');
  await expect(page.getByRole('status')).not.toContainText('Connection lost');
  relay.stop();
});

test('a laptop that wakes with the wrong time catches up, and still counts the cooldown', async ({
  page,
  context,
  player,
}) => {
  const before = await player.start('sleep');
  await context.setOffline(true);
  await expect(page.getByRole('status')).toContainText('Connection lost');
  await player.api.send(must(offer(before, 'wait'), 'wait'));
  await page.clock.setFixedTime('1999-01-01');
  await context.setOffline(false);
  await expect(page.getByTestId('week')).toHaveText('Week 0.5');
  const state = await fightOff(player, (await player.move(safest(before.exits))).state);
  await player.move(safest(state.exits));
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the game can be installed, and waits for a server that is down', async ({ page, context, baseURL }) => {
    const relay = await relayTo(new URL(must(baseURL, 'address')));
    await page.goto(relay.url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const devtools = await context.newCDPSession(page);
    const { errors, data = '' } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const { display, icons } = JSON.parse(data) as { display: string; icons: { src: string; sizes: string }[] };
    expect([display, ...icons.map(({ sizes }) => sizes)]).toEqual(['standalone', 'any', '192x192', '512x512']);
    for (const { src } of icons) await expect(await page.request.get(src)).toBeOK();
    relay.stop();
    await page.reload();
    await expect(page.getByText('The server cannot be reached')).toBeVisible();
    relay.start();
    await expect(page.getByRole('button', { name: 'Set sail' })).toBeVisible();
    relay.stop();
  });
});
