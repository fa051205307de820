import { expect } from '@playwright/test';
import { must, offer } from './api';
import { fightOff, travel } from './tactics';
import { SIZES, test } from './test';

for (const [where, size] of Object.entries(SIZES)) {
  test.describe(where, () => {
    test.use(size);

    test('the shop buys and sells, and the pack holds what was bought', async ({ page, player }) => {
      await player.start('market');
      await player.act('land');
      const before = await travel(player, ({ marks }) => marks.includes('shop'));
      const id = must(offer(before, 'buy')?.body.id, 'affordable item');
      const { item, price } = must(
        before.town?.shop?.wares.find((ware) => ware.item.id === id),
        'ware',
      );
      const button = (type: string) => page.locator(`[data-action="${type}"][data-id="${id}"]`);

      await player.press(player.action('shop'));
      await expect(page.locator('.ware', { has: button('buy') })).toContainText(`${price} coins, 15 min`);
      await player.outcomeOf(() => player.press(button('buy')));
      await expect(page.getByTestId('coins')).toHaveText(String(before.player.coins - price));
      await player.expectUsable('shop');
      await player.press(player.button('Close'));

      await player.press(player.button('Pack'));
      await expect(page.getByRole('dialog').locator(`img[src="${item.image}"]`)).not.toHaveJSProperty(
        'naturalWidth',
        0,
      );
      await player.expectUsable('pack');
      await player.press(button('drop'));
      await player.press(player.button('Cancel'));
      await player.press(player.button('Close'));

      await player.press(player.action('shop'));
      const { state } = await player.outcomeOf(() => player.press(button('sell')));
      expect(state.player.inventory).toEqual(before.player.inventory);
      await expect(page.getByTestId('coins')).toHaveText(String(state.player.coins));
    });
  });
}

test('an errand is found from the list, and spends daylight for coins', async ({ page, player }) => {
  await player.start('errand');
  const { town } = (await player.act('land')).state;
  const route = await player.api.nearest(({ id }) => town?.errands.some(({ node }) => node === id) ?? false);
  const errand = must(
    town?.errands.find(({ node }) => node === route.to),
    'errand',
  );
  await page.getByText("Today's errands").click();
  await player.expectUsable('errands');
  await player.outcomeOf(() => page.locator('.errands button', { hasText: errand.name }).click());
  await expect(player.action('do_errand').filter({ hasText: errand.name }).or(player.region('Fight'))).toBeVisible({
    timeout: 60_000,
  });
  await fightOff(player, await player.api.state());
  const before = await travel(player, ({ id }) => id === errand.node);
  const { state } = await player.act('do_errand');
  await fightOff(player, state);
  expect(state.player.daylight).toBeLessThan(before.player.daylight);
  await expect(page.getByRole('meter', { name: 'Daylight' })).toHaveAttribute(
    'aria-valuenow',
    String(state.player.daylight),
  );
  await expect(page.getByTestId('coins')).toHaveText(String(before.player.coins + errand.coins));
});
