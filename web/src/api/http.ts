const PATIENCE_MS = 12_000;

/** The server understood and said no, so asking again will not help. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
  ) {
    super(detail);
  }
}

/** No answer, or one that says to come back later. */
export class Unreachable extends Error {}

/** The server has had too many requests, and will take this one a little later. */
export class Throttled extends Unreachable {}

async function call<T>(path: string, init: RequestInit): Promise<T | undefined> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.status === 202 || response.status === 204) return undefined;
    body = await response.json();
  } catch (cause) {
    throw new Unreachable('The server cannot be reached.', { cause });
  }
  if (response.ok) return body as T;
  const { code = 'unknown', detail = response.statusText } = body as { code?: string; detail?: string };
  if (response.status === 429) throw new Throttled(detail);
  throw response.status > 500 ? new Unreachable(detail) : new Refusal(response.status, code, detail);
}

export async function get<T>(path: string, query?: Record<string, string>): Promise<T> {
  const answer = await call<T>(query ? `${path}?${new URLSearchParams(query).toString()}` : path, {});
  if (answer === undefined) throw new Unreachable('The server is still working on it.');
  return answer;
}

/** Gives nothing when the server has accepted the request but has no answer, or none yet. */
export function post<T>(path: string, body: object = {}): Promise<T | undefined> {
  return call<T>(path, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) });
}
