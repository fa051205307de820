import { expect, type Locator } from '@playwright/test';
import { must, offer } from './api';
import { test, PHONE, SIZES } from './test';

const boxOf = async (part: Locator) => must(await part.boundingBox(), 'box');

test("the ship's log is whole after missed turns and in a new tab, and its arrows do not sail", async ({
  page,
  context,
  player,
}) => {
  await page.route(/api\/.*stream/, () => undefined);
  let state = await player.start('log');
  const told = ['Your ship rides at anchor'];
  for (const type of ['land', 'embark', 'wait']) {
    const outcome = await player.api.send(must(offer(state, type), type));
    told.push(...outcome.events.map(({ message }) => message));
    ({ state } = outcome);
  }
  await page.unrouteAll();
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await expect(page.getByRole('log').locator('p')).toContainText(told);

  await page.getByRole('log').focus();
  for (const arrow of ['Up', 'Down', 'Left', 'Right']) await page.keyboard.press(`Arrow${arrow}`);
  const { events } = await player.outcomeOf(() => page.keyboard.press('n'));
  expect(events.map(({ type }) => type)).toEqual(['PlayerLanded']);

  const second = await context.newPage();
  await second.goto('/');
  await expect(second.getByRole('log').locator('p')).toContainText([...told, 'You land']);
});

for (const [where, size] of Object.entries(SIZES)) {
  test.describe(where, () => {
    test.use(size);

    test("a town's buttons keep their places, and a fight's keys do nothing there", async ({ page, player }) => {
      await player.start('places');
      const { state } = await player.act('land');
      const buttons = page.getByRole('group', { name: 'Actions' }).getByRole('button');
      const layout = async () => Promise.all((await buttons.all()).map(boxOf));
      await expect(player.action('return_to_harbour')).toContainText('You are at the harbour already.');
      const before = await layout();

      for (const digit of '123456789') await page.keyboard.press(digit);
      const exit = must(
        state.exits.find(({ danger_level }) => danger_level < 2),
        'safe exit',
      );
      await player.move(exit);

      await expect(player.action('embark')).toBeDisabled();
      await expect(player.action('embark')).toContainText('You can embark only at the harbour.');
      expect(await layout()).toEqual(before);
      expect((await player.api.state()).week).toBe(state.week);
    });
  });
}

test('a route that cannot be finished says so, and asks first', async ({ page, player }) => {
  await player.start('far');
  const { state } = await player.act('land');
  const route = await player.api.nearest(
    ({ id, marks }) =>
      id !== state.location.id && !marks.includes('expedition') && !state.exits.some(({ to }) => to === id),
  );
  const warning = 'You would stop after 1 of 2 moves.';
  await page.route('**/api/game/route*', (request) => request.fulfill({ json: { ...route, warning } }));
  await player.point(route.to);
  await expect(page.getByRole('tooltip')).toContainText(warning);
  await player.pin(route.to).click();
  await expect(page.getByRole('dialog')).toContainText(warning);
  await player.press(player.button('Cancel'));
  expect((await player.api.state()).seq).toBe(state.seq);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("nothing covers the chart, and a replay's can be panned", async ({ page, player }) => {
    const { run_id, seq, exits } = await player.start('phone');
    const view = await boxOf(page.locator('.viewport'));
    const wind = await boxOf(page.locator('.wind'));
    await expect(page.getByText(/may shift in 4 weeks/)).toBeInViewport({ ratio: 0.99 });
    expect(wind.y + wind.height).toBeLessThanOrEqual(view.y + 1);
    expect((await boxOf(page.locator('.hint'))).y).toBeGreaterThanOrEqual(view.y + view.height - 1);

    await page.goto(`/?watch=${run_id}`);
    await expect(page.getByRole('log')).toContainText('Your ship rides at anchor');
    await player.expectUsable('replay');
    const pin = player.pin(must(exits[0], 'exit').to);
    const before = await boxOf(pin);
    await page.mouse.move(view.x + 150, view.y + 100);
    await page.mouse.down();
    await page.mouse.move(view.x + 190, view.y + 100, { steps: 2 });
    await page.mouse.up();
    await expect.poll(async () => Math.round((await boxOf(pin)).x - before.x)).toBe(40);
    await pin.dispatchEvent('click');
    expect((await player.api.state()).seq).toBe(seq);
  });
});
