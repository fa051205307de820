import { expect } from '@playwright/test';
import { must, offer } from './api';
import { test } from './test';

const ACT = '**/api/game/act';
const STREAM = '**/api/game/stream';

test.use({ expectedFailures: /status of (409|503)|net::ERR_FAILED/ });

test('a double click acts once', async ({ page, player }) => {
  await player.start('double');
  await player.action('wait').dblclick({ delay: 150 });
  await player.act('land');
  await expect(page.getByTestId('week')).toHaveText('Week 0.6');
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

test('a run that is slow to start arrives on the stream', async ({ page, player }) => {
  await page.route('**/api/game/new', (route) => route.fetch().then(() => route.fulfill({ status: 202 })));
  await player.start('slow');
  await expect(page.getByTestId('week')).toHaveText('Week 0');
});
