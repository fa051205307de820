import { expect, type Browser, type Page } from '@playwright/test';
import { Player, safest, type Hands } from './player';
import { PHONE, test } from './test';

const PASSWORD = 'ash on the water';
const unique = (text: string) => `${text} ${crypto.randomUUID().slice(0, 6)}`;

/** A second player, on a phone. */
async function stranger(browser: Browser) {
  const { hands, ...phone } = PHONE;
  const page = await (await browser.newContext({ ...phone, reducedMotion: 'reduce' })).newPage();
  return new Player(page, hands satisfies Hands);
}

async function fill(page: Page, action: string, values: Record<string, string>) {
  const form = page.getByRole('form', { name: action });
  for (const [label, value] of Object.entries(values)) await form.getByLabel(label, { exact: true }).fill(value);
  await form.getByRole('button').click();
}

async function toTitle(player: Player) {
  await player.press(player.button('Menu'));
  await player.press(player.button('Other voyages'));
}

async function takeName(player: Player, name: string) {
  await fill(player.page, 'Take this name', { Name: name, 'New password': PASSWORD });
  const code = await player.page.getByLabel('Recovery code').inputValue();
  await player.press(player.button('I have kept it'));
  await expect(player.button(name)).toBeEnabled();
  return code;
}

async function retire({ page }: Player) {
  await page.request.post('/api/game/act', { data: { type: 'retire' } });
  await expect(page.getByTestId('score')).toBeVisible();
}

test('a guest takes a name, recovers it on another device, and deletes it', async ({ player, browser }) => {
  const name = unique('<b>灰</b>');
  const { run_id } = await player.start('named');
  await toTitle(player);
  await player.expectUsable('lobby');
  await player.press(player.button('Take a name, or sign in'));
  await player.expectUsable('account');
  const code = await takeName(player, name);

  const phone = await stranger(browser);
  await phone.page.goto('/');
  await phone.press(phone.button('Take a name, or sign in'));
  await fill(phone.page, 'Sign in', { Name: name, Password: 'forgotten' });
  await expect(phone.page.getByText('do not match')).toBeVisible();
  await phone.expectUsable('account');
  await phone.press(phone.button('Lost your password?'));
  await fill(phone.page, 'Replace the password', { Name: name, 'Recovery code': code, 'New password': PASSWORD });
  await phone.press(phone.button('I have kept it'));
  await phone.expectChart();
  expect((await phone.api.state()).run_id).toBe(run_id);

  await toTitle(phone);
  await phone.press(phone.button(name));
  const [download] = await Promise.all([
    phone.page.waitForEvent('download'),
    phone.press(phone.page.getByText('Download your data')),
  ]);
  expect(download.suggestedFilename()).toBe('echoes-of-the-ash.json');
  await phone.press(phone.page.getByText('Delete your account'));
  await fill(phone.page, 'Delete for good', { Password: PASSWORD });
  await expect(phone.button('Take a name, or sign in')).toBeVisible();
  await phone.page.context().close();
});

test('a shared run is watched live, replayed, forked, and haunts its seed', async ({ player, browser }) => {
  const seed = unique('shared');
  const state = await player.start(seed);
  await player.press(player.button('Menu'));
  await player.press(player.button('Share'));
  await expect(player.button('Stop sharing')).toBeVisible();
  await player.press(player.button('Continue'));
  await player.press(player.button('Menu'));
  const link = await player.page.getByLabel('Link to watch live').inputValue();
  const seedLink = await player.page.getByLabel('Link to the seed').inputValue();
  await player.press(player.button('Continue'));

  const friend = await stranger(browser);
  await friend.page.goto(link);
  await expect(friend.page.getByText('Turn 1 of 1')).toBeVisible();
  const far = safest(state.exits);
  await player.move(far);
  await expect(friend.page.getByRole('log')).toContainText(`You reach ${far.name}`);
  await friend.expectUsable('spectating');

  for (let now = await player.api.state(); !now.result; now = await player.api.state()) {
    await player.page.request.post('/api/game/act', { data: { type: now.combat ? 'attack' : 'wait' } });
  }
  await expect(friend.page.getByText('The end, with a score of 0')).toBeVisible();
  await friend.page.getByRole('slider').fill('0');
  await expect(friend.page.getByTestId('week')).toHaveText('Week 0');
  await friend.page.getByLabel('Speed').selectOption('16');
  await friend.press(friend.button('Play'));
  await expect(friend.page.getByText('The end, with a score of 0')).toBeVisible();
  await friend.page.getByRole('slider').fill('1');
  await expect(friend.page.getByRole('log')).toContainText(`You reach ${far.name}`);
  await friend.page.route('**/fork', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await friend.press(friend.button('Play on from here'));
  await expect(friend.page.getByText('A fork, unranked')).toBeVisible();
  expect((await friend.api.state()).location.id).toBe(far.to);
  expect(await (await friend.page.request.get('/api/runs')).json()).toHaveProperty('runs.length', 1);

  await friend.page.goto(seedLink);
  await friend.press(friend.button('Set sail'));
  await expect(friend.pin(state.location.id)).toContainText('Ghost: A stranger');
  await expect(friend.pin(far.to)).toContainText('fell here');
  await friend.expectUsable('ghosts');
  await player.press(player.button('Replay'));
  await expect(player.region('Replay')).toBeVisible();
  await player.expectUsable('replay');
  await friend.page.context().close();
});

test('the daily voyage is ranked by name, and stays secret from others', async ({ player, browser }) => {
  const name = unique('Ḥaná');
  await player.page.goto('/');
  await player.press(player.button(/^Daily voyage/));
  await takeName(player, name);
  await player.press(player.button(/^Daily voyage/));
  await player.expectChart();
  await retire(player);
  await player.press(player.button('Leaderboards'));
  await player.press(player.button('Daily'));
  await player.press(player.button('Around me'));
  await expect(player.page.getByRole('row', { name: `${name} (you)` })).toBeVisible();
  await player.expectUsable('boards');

  const rival = await stranger(browser);
  await rival.page.goto('/');
  await rival.press(rival.button('Leaderboards'));
  await rival.press(rival.button('Daily'));
  await expect(rival.page.getByRole('link', { name })).toBeVisible();
  await rival.expectUsable('boards');
  await rival.press(rival.page.getByRole('link', { name }));
  await expect(rival.page.getByText('It opens when the day (UTC) has ended')).toBeVisible();
  await rival.page.goto('/');
  await rival.press(rival.button(/^Weekly seed/));
  await rival.expectChart();
  expect((await rival.api.state()).seed).toMatch(/^week-\d{4}-\d+$/);
  await rival.page.context().close();
});
