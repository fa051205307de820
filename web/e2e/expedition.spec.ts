import { expect } from '@playwright/test';
import { must, offer } from './api';
import { safest } from './player';
import { enterExpedition, fightOff, seekSite, travel } from './tactics';
import { SIZES, test } from './test';

for (const [where, size] of Object.entries(SIZES)) {
  test.describe(where, () => {
    test.use({ ...size, contextOptions: { reducedMotion: 'no-preference' } });

    test('an event node leads into an expedition, and Pause leads out', async ({ page, player }) => {
      await player.start('threshold');
      await player.act('land');
      const { to } = await player.api.nearest((place) => place.marks.includes('expedition'));
      const node = must(
        (await player.api.map()).places.find(({ id }) => id === to),
        'node',
      );
      const before = await travel(player, (place) => place.links.includes(to));
      const dialog = page.getByRole('dialog');

      await test.step('pointing shows its details, and leaving clears them', async () => {
        await player.point(to);
        await expect(page.getByRole('tooltip')).toContainText(must(node.detail, 'detail'));
        await (player.hands === 'touch'
          ? page.getByRole('heading', { level: 1 }).tap()
          : page.getByRole('banner').hover());
        await expect(page.getByRole('tooltip')).toBeHidden();
      });

      await test.step('cancelling changes nothing', async () => {
        await player.choose(to);
        await expect(dialog).toContainText(node.name);
        await player.expectUsable('threshold');
        await player.press(player.button('Cancel'));
        await expect(dialog).toBeHidden();
        expect((await player.api.state()).seq).toBe(before.seq);
      });

      await test.step('confirming walks there, zooms and fades, and swaps the HUD', async () => {
        // A slow machine may draw no frame of it, so this watches the document and not the screen.
        await page.evaluate(() =>
          new MutationObserver(() => {
            const effect = document.querySelector('.town .viewport')?.getAnimations()[0]?.effect;
            const last = effect instanceof KeyframeEffect && effect.getKeyframes().at(-1);
            if (last) document.body.dataset.descent = `${String(last.opacity)} ${String(last.scale)}`;
          }).observe(document.body, { subtree: true, attributeFilter: ['data-descending'] }),
        );
        await player.choose(to);
        const { state } = await player.outcomeOf(() => player.press(player.button('Confirm')));
        expect(state.location.id).toBe(to);
        if (state.combat) {
          await fightOff(player, state);
          await enterExpedition(player);
        }
        await expect(player.region('Expedition map')).toBeVisible();
        await expect(page.locator('body')).toHaveAttribute('data-descent', '0 5');
        await expect(player.region('Expedition')).toBeVisible();
        await expect(player.region('Town')).toBeHidden();
      });

      await test.step('only seen hexes are drawn, and the goals are counted', async () => {
        const { expedition, exits, location } = await player.api.state();
        const { cells } = must((await player.api.map()).ground, 'ground');
        await expect(page.locator('[data-place]')).toHaveCount(cells.filter((cell) => cell.passable).length);
        await expect(page.getByRole('list', { name: 'Goals' }).getByRole('listitem')).toHaveText(
          must(expedition, 'expedition').goals.map(({ label, total }) => new RegExp(`${label}\\s*0/${total}`)),
        );
        await player.expectUsable('expedition');
        const exit = safest(exits);
        const { state } = await player.outcomeOf(() => player.choose(exit.to));
        await fightOff(player, state);
        await expect(player.pin(location.id)).not.toHaveAttribute('aria-current');
      });

      await test.step('Pause offers to continue or to run to safety', async () => {
        const paused = await player.api.state();
        await player.press(player.button(/^Pause/));
        await expect(dialog.getByRole('button')).toHaveText(['Continue', 'Run to safety']);
        await expect(dialog).toContainText(must(offer(paused, 'escape')?.detail, 'cost'));
        await player.expectUsable('pause');
        await player.press(player.button('Continue'));
        expect((await player.api.state()).seq).toBe(paused.seq);
        await player.press(player.button(/^Pause/));
        await player.outcomeOf(() => player.press(player.button('Run to safety')));
        await expect(player.region('Town map')).toBeVisible();
        await expect(player.pin(to)).toHaveAttribute('aria-current', 'location');
      });
    });
  });
}

test('a dare shows its odds, and counts once it is taken', async ({ page, player }) => {
  await player.start('dare');
  await player.act('land');
  await enterExpedition(player);
  const { site } = await seekSite(player, 'dare');
  await expect(player.action('take_dare')).toContainText(/\d+% chance/);
  await player.expectUsable('dare');
  await player.act('take_dare');
  await expect(page.getByRole('listitem').filter({ hasText: 'dares' })).toContainText('1/');
  await expect(player.pin(site.hex)).not.toHaveAccessibleName(site.name);
});
