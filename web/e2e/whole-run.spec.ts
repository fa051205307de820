import { expect } from '@playwright/test';
import { must, offer } from './api';
import { safest } from './player';
import { enterExpedition, fightOff, seekSite, travel } from './tactics';
import { PHONE, test } from './test';

const PLAYERS = { 'a mouse': {}, 'a finger on a phone': PHONE, 'a keyboard': { hands: 'keyboard' } } as const;

for (const [input, options] of Object.entries(PLAYERS)) {
  test.describe(() => {
    test.use(options);

    test(`${input} plays a whole run`, async ({ page, player }) => {
      const home = (await player.start('whole run')).location.id;
      await player.act('land');
      await enterExpedition(player);

      const { site } = await seekSite(player, 'loot', 'lore');
      const found = page.getByRole('listitem').filter({ hasText: site.kind === 'loot' ? 'caches' : 'lore' });
      await expect(found).toContainText(/[1-9]\//);
      await seekSite(player, 'exit');
      await player.act('leave_expedition');
      if (!offer(await player.api.state(), 'return_to_harbour'))
        await fightOff(player, (await player.act('rest')).state);
      await fightOff(player, (await player.act('return_to_harbour')).state);
      const { exits } = (await player.act('embark')).state;

      await fightOff(player, (await player.move(safest(exits))).state);
      await travel(player, ({ id }) => id === home);
      await player.press(player.action('retire'));
      const { state } = await player.outcomeOf(() => player.press(player.button('Confirm')));
      const { message, score, route, story } = must(state.result, 'result');
      await expect(page.getByText(message, { exact: true })).toBeVisible();
      await expect(page.getByTestId('score')).toHaveText(String(score));
      const track = await page.getByRole('img', { name: /^Your route/ }).getAttribute('aria-label');
      expect(track?.split(', ')).toHaveLength(route.length);
      await expect(page.locator('.story li')).toContainText(story.map((line) => line.message));
      await player.expectUsable('end');
      await player.press(player.button('Sail again'));
      await player.expectChart();
      await expect(page.getByTestId('week')).toHaveText('Week 0');
    });
  });
}
