import { expect } from '@playwright/test';
import type { CombatState, GameState, PlayerState } from '../src/api/types';
import { must } from './api';
import { SIZES, test } from './test';

const BLEEDING = { status: 'bleeding', name: 'Bleeding', stacks: 3, effect: '3 damage a round' } as const;
const PERKS: PlayerState['perk_choice'] = [
  { id: 'hide', name: 'Thick Hide', effect: '+12 health', bonus: { max_hp: 12 }, count: 0, total: '' },
  { id: 'arm', name: 'Strong Arm', effect: '+1 damage', bonus: { damage: 1 }, count: 0, total: '' },
  { id: 'eye', name: 'Keen Eye', effect: '+15% critical hits', bonus: { critical: 15 }, count: 0, total: '' },
];
const FIGHT: CombatState = {
  enemy: {
    id: 'queen',
    name: 'Salt Queen',
    image: '/art/enemies/salt_queen.svg',
    hp: 40,
    max_hp: 80,
    armour: 2,
    guardian: true,
    statuses: [BLEEDING],
    upcoming: ['Swing (9 to 12)', 'Toll (7 to 9)'],
  },
  intent: { name: 'Salt the wound', damage: 22, block: 4, inflicts: { ash_sickness: 2 }, interruptible: true },
  round: 1,
  flee_chance: 0.4,
  attack: { min: 5, max: 9 },
  heavy_strike: { min: 15, max: 21 },
  critical_chance: 0.1,
  critical_attack: { min: 7, max: 13 },
  critical_heavy_strike: { min: 22, max: 31 },
  heavy_strike_stamina: 25,
  guard_stops: 16,
  supplies: [{ id: 'bandage', name: 'Bandage', image: '/art/items/bandage.svg', count: 2 }],
  log: [],
};

const offering = ({ run_id, seq }: GameState, type: string, id?: string) => ({
  label: type,
  path: '/api/game/act',
  body: { type, id, run_id, seq },
  has_cooldown: false,
});

for (const [where, size] of Object.entries(SIZES)) {
  test.describe(where, () => {
    test.use(size);

    test('what comes late in a run is shown, and sends the action that was offered', async ({ page, player }) => {
      await player.start('late');
      const { state } = await player.act('land');

      async function expectToSend(type: string, id: string) {
        const sent = page.waitForRequest('**/api/game/act');
        await player.press(player.action(type));
        expect((await sent).postDataJSON()).toEqual(offering(state, type, id).body);
      }

      await test.step('a level offers its perks', async () => {
        const actions = PERKS.map(({ id }) => offering(state, 'choose_perk', id));
        await player.pretend({ ...state, actions, player: { ...state.player, level: 2, perk_choice: PERKS } });
        await expect(page.getByRole('dialog', { name: 'Level 2' })).toContainText('Keen Eye+15% critical hits');
        await player.expectUsable('perks');
        await player.press(player.button('Decide later'));
        await player.press(player.action('perks'));
        await expectToSend('choose_perk', 'hide');
      });

      await test.step('research, and the forecast that it earns', async () => {
        const { id, name } = must(
          (await player.api.map()).places.find(({ marks }) => marks.includes('research')),
          'archive',
        );
        const actions = [offering(state, 'research', 'forecast')];
        await player.pretend({
          ...state,
          actions,
          location: { ...state.location, id, name },
          wind: { ...state.wind, forecast: 'SW' },
        });
        await expect(page.locator('.wind')).toContainText('SW in');
        await player.press(player.action('archive'));
        await player.expectUsable('research');
        await expectToSend('research', 'forecast');
      });

      await test.step('a crowded fight fits the screen', async () => {
        const supply = must(state.player.inventory[0], 'supply').item.id;
        const actions = [
          ...['attack', 'guard', 'flee'].map((type) => offering(state, type)),
          offering(state, 'use_item', supply),
        ];
        await player.pretend({
          ...state,
          phase: 'combat',
          combat: FIGHT,
          actions,
          unavailable: [{ label: 'Heavy strike', type: 'heavy_strike', code: 'too_tired', reason: 'You are tired.' }],
          player: { ...state.player, statuses: [BLEEDING] },
        });
        await expect(page.locator('.intent')).toContainText(/22 damage.*blocks 4.*ash sickness 2.*stunned.*Then Swing/);
        for (const status of await page.getByText('Bleeding 3').all()) await expect(status).toBeInViewport();
        await expect(page.getByText('Bleeding 3')).toHaveCount(2);
        await expect(player.action('use_item')).toBeInViewport({ ratio: 0.99 });
        await expect(player.action('heavy_strike')).toBeDisabled();
        await expect(player.action('heavy_strike')).toContainText('You are tired.');
        await expect(player.action('guard')).toHaveAttribute('aria-keyshortcuts', '3');
        await player.expectUsable('crowded-fight');
        await expectToSend('use_item', supply);
      });

      await test.step('a relic is shown and counted', async () => {
        await player.pretend(state);
        const won = {
          ...state,
          seq: state.seq + 1,
          player: { ...state.player, relics: 1, relic_names: ['the Salt Crown'] },
        };
        await page.route('**/api/game/act', (route) =>
          route.fulfill({ json: { state: won, events: [], encounter: {} } }),
        );
        await player.act('rest');
        await expect(page.getByRole('dialog', { name: 'The Salt Crown' }).locator('img')).not.toHaveJSProperty(
          'naturalWidth',
          0,
        );
        await player.expectUsable('relic');
        await player.press(player.button('Continue'));
        await expect(page.getByTestId('relics')).toHaveText(`1/${state.relics_needed}`);
      });

      await player.press(player.button('Menu'));
      await player.expectUsable('menu');
    });
  });
}
