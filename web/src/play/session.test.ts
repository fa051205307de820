import { beforeEach, expect, test, vi } from 'vitest';
import { SIGN_IN_ENDED } from '../api/problems';
import type { Action, GameState } from '../api/types';
import { changePassword, recover, register } from '../together/credentials';
import { perform, question } from './actions';
import { complaint, trouble } from './notices';
import { catchUp, session, showRun, toTitle } from './session';
import { forkRun, sailDaily, sailWeekly, startRun } from './starts';
import { atTitle, game, sending } from './store';

const storage = vi.hoisted(() => {
  const items = new Map<string, string>();
  vi.stubGlobal('location', { search: '' });
  vi.stubGlobal('sessionStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
    clear: () => items.clear(),
  });
  return items;
});
vi.mock('./presenter', () => ({ receive: (state: GameState) => void (game.value = state) }));
vi.useFakeTimers();

type Sent = Record<string, string>;

const ABANDON = { path: '/api/game/act', body: { type: 'abandon' }, warning: 'Sure?' } as Action;
const WAIT = { path: '/api/game/act', body: { type: 'wait' } } as Action;

let routes: Record<string, (sent: Sent) => Response>;
let requests: [path: string, sent: Sent][];

const state = (run_id: string, seq = 5) => ({ run_id, seq }) as GameState;
const opening = (run: string) => () => Response.json({ state: state(run) });
const problem = (status: number, code: string) => () => Response.json({ code }, { status });
const pending = () => new Response(null, { status: 202 });
const sentTo = (path: string) => requests.filter(([to]) => to === path).map(([, sent]) => sent);
const idsSentTo = (path: string) => new Set(sentTo(path).map(({ request_id }) => request_id));

function cut(): never {
  throw new TypeError('Failed to fetch');
}

vi.stubGlobal('fetch', async (address: string, { body }: { body?: string }) => {
  const { pathname, searchParams } = new URL(address, 'http://game');
  const sent = body ? (JSON.parse(body) as Sent) : Object.fromEntries(searchParams);
  requests.push([pathname, sent]);
  return Promise.resolve((routes[pathname] ?? problem(404, 'not_found'))(sent));
});

/** Lets the page wait for some seconds, and then does as a player would who has had enough. */
async function giveUpOn(waiting: Promise<unknown>) {
  await vi.advanceTimersByTimeAsync(5000);
  expect(trouble.value).toBeDefined();
  toTitle();
  await waiting;
  expect([atTitle.value, sending.value, trouble.value, complaint.value]).toEqual([true, false, undefined, undefined]);
}

beforeEach(() => {
  storage.clear();
  requests = [];
  session.value = undefined;
  toTitle();
  routes = {
    '/api/auth/session': () => Response.json({ signed_in: true, current_run: 'current' }),
    '/api/voyages': () => Response.json({ weekly_seed: 'week-2027-1', daily_run: null }),
    '/api/runs': () => Response.json({ runs: [] }),
    '/api/game/state': ({ run_id = '' }) => Response.json(state(run_id)),
    '/api/game/resume': ({ run_id = '' }) => Response.json(state(run_id)),
  };
});

test.each([
  ['a new voyage', '/api/game/new', () => startRun({})],
  ['the weekly seed', '/api/game/new', () => sailWeekly('sloop')],
  ['a fork', '/api/runs/old/fork', () => forkRun('old', 9)],
])('%s keeps its request id until the answer is known', async (_, path, press) => {
  routes[path] = cut;
  await giveUpOn(press());
  routes[path] = opening('first');
  await press();
  expect([game.value?.run_id, atTitle.value, idsSentTo(path).size]).toEqual(['first', false, 1]);
  await press();
  expect(idsSentTo(path).size).toBe(2);
});

test('a player who gives up on a run that will not open gets another', async () => {
  routes['/api/game/new'] = pending;
  await giveUpOn(startRun({}));
  expect(idsSentTo('/api/game/new').size).toBe(1);
  routes['/api/game/new'] = opening('second');
  await startRun({});
  expect(idsSentTo('/api/game/new').size).toBe(2);
});

test('a daily voyage whose answer was lost is found again', async () => {
  routes['/api/game/new'] = () => {
    routes['/api/game/new'] = () => {
      routes['/api/voyages'] = () => Response.json({ daily_run: 'daily' });
      return problem(409, 'already_tried')();
    };
    return cut();
  };
  await Promise.all([sailDaily('sloop'), vi.advanceTimersByTimeAsync(5000)]);
  expect([game.value?.run_id, complaint.value]).toEqual(['daily', undefined]);
});

test('the weekly seed goes on with an unfinished voyage, but not with a fork', async () => {
  const run = { chosen_seed: 'week-2027-1', place: 'The Haven' };
  const runs = [
    { ...run, run_id: 'fork', origin: 'fork' },
    { ...run, run_id: 'weekly', origin: 'human' },
  ];
  routes['/api/runs'] = () => Response.json({ runs });
  await sailWeekly('sloop');
  expect([game.value?.run_id, sentTo('/api/game/new')]).toEqual(['weekly', []]);
});

test('a run that never loads, and a turn that never ends, can be left', async () => {
  routes['/api/game/state'] = problem(503, 'run_starting');
  await giveUpOn(catchUp());
  await showRun(state('parked'));
  routes['/api/game/act'] = pending;
  await giveUpOn(perform(WAIT));
});

test('a tab stays on its own run, whichever is current', async () => {
  await catchUp();
  expect(game.value?.run_id).toBe('current');
  await showRun(state('own'));
  await catchUp();
  expect(game.value?.run_id).toBe('own');
});

test('a question is withdrawn when its run moves on', async () => {
  await showRun(state('own'));
  const asking = perform(ABANDON);
  expect(question.value?.action).toBe(ABANDON);
  game.value = state('own', 6);
  await asking;
  expect([question.value, sentTo('/api/game/act')]).toEqual([undefined, []]);
});

test('a sign-in that has ended leads to the title, with the reason', async () => {
  await catchUp();
  routes['/api/game/act'] = problem(401, 'invalid_token');
  await perform(WAIT);
  expect([atTitle.value, session.value?.signed_in, complaint.value]).toEqual([true, false, SIGN_IN_ENDED]);
});

test('sending a form again after a lost answer gives a recovery code, if the new password works', async () => {
  const withPassword = ({ password }: Sent) =>
    password === 'the new one' ? Response.json({ recovery_code: 'fresh' }) : problem(403, 'wrong_credentials')();
  routes['/api/auth/register'] = problem(409, 'already_named');
  routes['/api/auth/recover'] = problem(401, 'wrong_credentials');
  for (const route of ['login', 'password', 'recovery-code']) routes[`/api/auth/${route}`] = withPassword;
  for (const [send, refusal] of [
    [register, 'a name already'],
    [recover, 'recovery code do not match'],
    [changePassword, 'not your password'],
  ] as const) {
    await expect(send({ password: 'the old one', new_password: 'the new one' })).resolves.toEqual({
      recovery_code: 'fresh',
    });
    await expect(send({ password: 'the old one', new_password: 'another' })).rejects.toThrow(refusal);
  }
});
