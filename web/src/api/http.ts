import { CONNECTION_LOST, failureOf, isRefusal, Pending, Unreachable, type Problem } from './problems';
import type { Action, Outcome } from './types';

const PATIENCE_MS = 12_000;

let onSignInEnded: (() => void) | undefined;

/** Any request can be the one that finds out. */
export const whenSignInEnds = (listener: () => void) => (onSignInEnded = listener);

function lost(cause: unknown): never {
  throw new Unreachable(CONNECTION_LOST, { cause });
}

async function call<T>(path: string, init: RequestInit, ofAction = false): Promise<T> {
  const response = await fetch(path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(lost);
  if (response.status === 202) throw new Pending();
  if (response.ok) return (response.status === 204 ? undefined : await response.json().catch(lost)) as T;
  // A proxy's error page is no problem document.
  const failure = failureOf(response.status, (await response.json().catch(() => ({}))) as Problem, ofAction);
  if (isRefusal(failure, 'invalid_token', 'missing_token')) onSignInEnded?.();
  throw failure;
}

const posting = (body: object) => ({
  method: 'POST',
  headers: { 'Content-Type': 'application/json' },
  body: JSON.stringify(body),
});

export const get = <T>(path: string, query?: Record<string, string>) =>
  call<T>(query ? `${path}?${new URLSearchParams(query).toString()}` : path, {});

export const post = <T>(path: string, body: object = {}) => call<T>(path, posting(body));

export const postAction = ({ path, body }: Action) => call<Outcome>(path, posting(body), true);
