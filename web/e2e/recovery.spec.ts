import { expect } from '@playwright/test';
import { must, offer } from './api';
import { test } from './test';

const ACT = '**/api/game/act';
const NEW = '**/api/game/new';
const STREAM = '**/api/runs/*/stream';

test.use({ expectedFailures: /status of (409|503)|net::ERR_FAILED/ });

test('a double click acts once', async ({ page, player }) => {
  await player.start('double');
  await player.action('wait').dblclick({ delay: 150 });
  await player.act('land');
  await expect(page.getByTestId('week')).toHaveText('Week 0.64');
});

test('an action whose answer is late, then lost, is sent again and happens once', async ({ page, player }) => {
  await page.route(STREAM, () => undefined);
  await player.start('lost');
  await page.route(ACT, (route) => route.fulfill({ status: 202 }));
  await player.action('wait').click();
  await expect(page.getByRole('status')).toContainText('still working on it');
  await page.route(ACT, (route) => route.fetch().then(() => route.abort()));
  await expect(page.getByRole('status')).toContainText('Connection lost');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(page.getByTestId('week')).toHaveText('Week 0.5');
  await expect(page.getByRole('status')).toBeEmpty();
  expect((await player.api.state()).week).toBe(0.5);
});

test('a tab left behind catches up, with its stream or without', async ({ page, player }) => {
  const waitElsewhere = async () => player.api.send(must(offer(await player.api.state(), 'wait'), 'wait'));
  await page.route(STREAM, () => undefined);
  await player.start('behind');
  await waitElsewhere();
  await player.action('land').click();
  await expect(page.getByRole('status')).toContainText('moved on');
  await expect(page.getByTestId('week')).toHaveText('Week 0.5');

  await page.route(STREAM, (route) => route.fulfill({ status: 503 }));
  await page.reload();
  await expect(page.getByRole('status')).toContainText('Connection lost');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(page.getByRole('status')).toBeEmpty();
  await waitElsewhere();
  await expect(page.getByTestId('week')).toHaveText('Week 1');
});

test('a start whose answer is lost, then late, makes one run', async ({ page, player }) => {
  await page.route(NEW, (route) => route.fetch().then(() => route.fulfill({ status: 202 })), { times: 1 });
  await page.route(NEW, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await player.start('slow');
  expect(await (await page.request.get('/api/runs')).json()).toHaveProperty('runs.length', 1);
});

test('a board that fails to load says so in its sheet, and shows no other’s rows', async ({ page, player }) => {
  await player.start('off the boards');
  await player.api.send(must(offer(await player.api.state(), 'retire'), 'retire'));
  await player.press(player.button('Leaderboards'));
  await player.press(player.button('Around me'));
  await expect(page.getByRole('row', { name: '(you)' })).toBeVisible();
  await page.route('**/api/leaderboard?*', (route) => route.abort());
  await player.press(player.button('All time'));
  await expect(page.getByRole('dialog')).toContainText('Connection lost');
  await expect(page.getByRole('row')).toHaveCount(0);

  await player.press(player.button('Close'));
  await player.press(player.button('Take off the boards'));
  await player.press(player.button('Take it off'));
  await expect(page.getByText('Only you can open this voyage')).toBeVisible();
});
