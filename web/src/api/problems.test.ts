import { expect, test } from 'vitest';
import { failureOf, Pending, Refusal, Unreachable, wordsFor } from './problems';

const API_WORDING = "'password' must be sent to POST /api/auth/guest with the same seq.";

test.each([
  [400, 'invalid_field'],
  [400, 'a_code_of_tomorrow'],
  [401, 'invalid_token'],
  [404, 'no_run'],
  [409, 'request_id_used'],
  [429, 'rate_limited'],
  [500, 'internal_error'],
  [503, 'unavailable'],
  [503, 'run_starting'],
])('the detail of %i %s never reaches a player', (status, code) => {
  expect(wordsFor(failureOf(status, { code, detail: API_WORDING }))).not.toMatch(/password|POST|seq/);
});

test('an action is refused in the rules’ words, but never in the API’s', () => {
  expect(failureOf(400, { code: 'too_tired', detail: 'You are spent.' }, true).message).toBe('You are spent.');
  expect(failureOf(400, { code: 'wrong_phase', detail: API_WORDING }, true).message).not.toContain('POST');
  expect(wordsFor(new TypeError('x is undefined'))).not.toContain('undefined');
});

test('only what passes in a moment is worth sending again', () => {
  expect(failureOf(429, { code: 'allowance_used', detail: 'Come back at noon.' })).toEqual(
    new Refusal('allowance_used', 'Come back at noon.'),
  );
  expect(failureOf(414, {})).toBeInstanceOf(Refusal);
  expect(failureOf(502, {})).toBeInstanceOf(Unreachable);
  expect(failureOf(429, { code: 'rate_limited' })).toBeInstanceOf(Unreachable);
  expect(failureOf(503, { code: 'run_starting' })).toBeInstanceOf(Pending);
});
