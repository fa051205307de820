import { expect } from '@playwright/test';
import { must } from './api';
import { safest } from './player';
import { fightOff, seekAmbush } from './tactics';
import { PHONE, test } from './test';

const TITLE = 'Echoes of the Ash';

test('one click starts a run, and retiring asks first and then ends it', async ({ page, player }) => {
  await page.goto('/');
  await expect(page).toHaveTitle(TITLE);
  await expect(page.getByRole('heading', { name: TITLE })).toBeVisible();
  const start = page.getByRole('button', { name: 'Set sail' });
  await expect(start).toBeVisible();
  await player.expectUsable('title');
  await start.click();
  await player.expectChart();
  await expect(page.getByRole('banner').getByRole('heading')).toHaveText(TITLE);

  await player.action('retire').click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect((await player.api.state()).phase).toBe('sea');
  await player.action('retire').click();
  const { state } = await player.outcomeOf(() => page.getByRole('button', { name: 'Confirm' }).click());
  await expect(page.getByText(must(state.result, 'result').message, { exact: true })).toBeVisible();
  await player.expectUsable('retired');
  await page.getByRole('button', { name: 'Sail again' }).click();
  await expect(page.getByTestId('week')).toHaveText('Week 0');
});

test('a far place is quoted, then reached a move at a time', async ({ page, player }) => {
  await player.start('far');
  const { state } = await player.act('land');
  const route = await player.api.nearest(
    (place) =>
      place.id !== state.location.id &&
      !place.marks.includes('expedition') &&
      !state.exits.some((exit) => exit.to === place.id),
  );
  await page.getByRole('button', { name: 'Show the whole map' }).click();
  await player.pin(route.to).hover();
  await expect(page.getByRole('tooltip')).toContainText(`2 walks, ${route.distance} m, ${route.stamina_cost} stamina`);
  await player.pin(route.to).click();
  await expect(page.getByText('1 move to go')).toBeVisible();
  await expect(player.pin(route.to)).toHaveAttribute('aria-current', 'location');
});

test('the keyboard acts and steers, and a change of wind is announced', async ({ page, player }) => {
  let state = await player.start('keys');
  const { direction } = state.wind;
  const shortcut = must(await player.action('wait').getAttribute('aria-keyshortcuts'), 'shortcut');
  while (state.wind.direction === direction) {
    await expect(player.action('wait')).toBeEnabled();
    ({ state } = await player.outcomeOf(() => page.keyboard.press(shortcut)));
  }
  await expect(page.getByRole('status')).toContainText(/wind/i);
  await expect(page.locator('.wind')).toContainText(`toward ${state.wind.direction}`);

  const exit = safest(state.exits);
  const key = { NW: 'q', N: 'w', NE: 'e', W: 'a', E: 'd', SW: 'z', S: 'x', SE: 'c' }[exit.direction];
  await expect(player.compass(exit)).toBeEnabled();
  await page.keyboard.press(key);
  await expect(player.pin(exit.to)).toHaveAttribute('aria-current', 'location');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the first tap quotes, the second goes, and the controls stay in view', async ({ page, player }) => {
    const before = await player.start('phone');
    const exit = safest(before.exits);
    for (const control of [page.getByText(/^Eruption in/), player.compass(exit), player.action('land')]) {
      await expect(control).toBeInViewport({ ratio: 0.99 });
    }
    await player.expectUsable('first-chart');
    await page.getByRole('button', { name: 'Show the whole map' }).tap();
    await player.pin(exit.to).tap();
    await expect(page.getByRole('tooltip')).toContainText('Tap again to go');
    expect((await player.api.state()).seq).toBe(before.seq);
    const { state } = await player.outcomeOf(() => player.pin(exit.to).tap());
    expect(state.location.id).toBe(exit.to);
  });

  test('a whole fight fits the screen', async ({ page, player }) => {
    await player.start('phone fight');
    await player.act('land');
    const { state } = await seekAmbush(player);
    for (const part of [page.locator('.portrait.enemy'), page.locator('.intent'), player.action('flee')]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await player.expectUsable('ambush');
    expect((await fightOff(player, state)).phase).toBe('town');
  });
});

test('the title screen chooses the ship and the size of towns', async ({ page, player }) => {
  await page.goto('/');
  await page.getByText('Choose your world').click();
  await page.getByRole('radio', { name: 'Xebec' }).check();
  await page.getByLabel('Towns').selectOption('v1-big');
  await player.button('Set sail').click();
  await player.expectChart();
  await expect(page.getByRole('img', { name: 'You' })).toHaveAttribute('src', '/art/ships/xebec.svg');
  await player.act('land');
  await expect(player.region('Town map')).toBeVisible();
  // This preset has about 90 nodes, and the default about 30.
  expect(await page.locator('[data-place]').count()).toBeGreaterThan(55);
});

test("with the debug setting, a passage's tooltip shows how it was priced", async ({ page, player }) => {
  const state = await player.start('debug');
  const { exits } = state;
  const debug = {
    wind: 'E',
    vector_x: 2,
    vector_y: -2,
    angle: -45,
    heading: 'NE',
    modifier: 'cross',
    final_weeks: 1,
  } as const;
  await player.pretend({ ...state, exits: exits.map((exit) => ({ ...exit, debug })) });
  await player.point(safest(exits).to);
  await expect(page.getByRole('tooltip')).toContainText(
    'Wind E · vector (2.00, -2.00) · angle -45° · heading NE · modifier cross · final 1 week',
  );
});
