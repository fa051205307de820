/** Why a request failed. The message is always fit for a player to read. */
export class Failure extends Error {}

/** The server understood and said no, so asking again will not help. */
export class Refusal extends Failure {
  constructor(
    readonly code: string,
    words: string,
  ) {
    super(words);
  }
}

/** No answer, or one that says to come back in a moment. */
export class Unreachable extends Failure {}

/** The server has the request, and no outcome yet. */
export class Pending extends Unreachable {
  constructor(words = 'The game has your order and is still working on it…') {
    super(words);
  }
}

export const CONNECTION_LOST = 'Connection lost.';
export const SIGN_IN_ENDED =
  'You are no longer signed in here. If you have a name, sign in again to get your voyages back. Or set sail as a new guest.';

const UNEXPECTED = 'Something went wrong, through no fault of yours. Your voyages are saved.';
const NOT_NOW = 'That cannot be done here and now.';
const NOT_ON_OFFER = 'That choice is no longer on offer. Reload the page to see what is.';
const BUSY = 'The game is very busy.';

/** The API's own details are for programmers. */
const WORDS: Record<string, string> = {
  already_named: 'You have a name already.',
  body_too_large: 'That is too long.',
  cross_origin: 'This page is not at the game’s own address, so it cannot play for you.',
  daily_secret: 'This is today’s daily voyage. It opens when the day (UTC) has ended.',
  invalid_field: UNEXPECTED,
  invalid_token: SIGN_IN_ENDED,
  malformed_json: UNEXPECTED,
  missing_token: SIGN_IN_ENDED,
  name_required: 'Take a name first.',
  name_taken: 'Someone has that name already.',
  no_route: 'You know no way there.',
  no_run: 'That voyage could not be started. Set sail on another.',
  no_such_exit: 'There is no way there from here.',
  no_such_run: 'That voyage cannot be opened. It may belong to another account, or never have left harbour.',
  not_on_offer: NOT_NOW,
  overloaded: BUSY,
  provider_only: 'This game has no passwords. Reload the page to sign in.',
  rate_limited: 'That was too many tries in a short time.',
  run_too_long: 'This voyage has gone on as long as one can. Retire, or abandon it.',
  stale_state: 'This voyage has moved on, perhaps in another tab. Here is where it stands.',
  too_many_streams: BUSY,
  unknown_action: UNEXPECTED,
  unknown_field: UNEXPECTED,
  unknown_ship: NOT_ON_OFFER,
  unknown_town_preset: NOT_ON_OFFER,
  wrong_phase: NOT_NOW,
};

/** Their details are written for players: an operator's notice, and when play can go on. */
const TOLD_AS_SENT = new Set(['maintenance', 'allowance_used']);

export interface Problem {
  code?: string;
  detail?: string;
}

/** @param ofAction whether the rules judged the request, whose refusals have codes of their own and the game's words */
export function failureOf(status: number, { code = '', detail }: Problem, ofAction = false): Failure {
  if (code === 'run_starting') return new Pending('This voyage’s world is still being made…');
  const words = WORDS[code] ?? (TOLD_AS_SENT.has(code) || (ofAction && status === 400) ? detail : undefined);
  const passes = status > 500 || (status === 429 && code !== 'allowance_used');
  return passes ? new Unreachable(words ?? 'The game is not answering.') : new Refusal(code, words ?? UNEXPECTED);
}

export const isRefusal = (error: unknown, ...codes: string[]): error is Refusal =>
  error instanceof Refusal && codes.includes(error.code);

/** A handler for `catch` that puts some refusals in words that fit the place. */
export const reworded = (words: Record<string, string>) => (error: unknown) => {
  if (!(error instanceof Refusal)) throw error;
  throw new Refusal(error.code, words[error.code] ?? error.message);
};

export function wordsFor(error: unknown) {
  if (error instanceof Unreachable) return `${error.message} Try again in a moment.`;
  return error instanceof Failure ? error.message : UNEXPECTED;
}
