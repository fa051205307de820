import { v4 as randomId } from 'uuid';

const KEY = 'echoes.request';

/** The id of a request that makes a run. Asking for the same again, after a reload too, gives the same id. */
export function requestIdFor(request: object) {
  const asked = JSON.stringify(request);
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as { asked: string; id: string } | null;
  // Over plain HTTP a browser has no crypto.randomUUID.
  const id = kept?.asked === asked ? kept.id : randomId();
  sessionStorage.setItem(KEY, JSON.stringify({ asked, id }));
  return id;
}

/** For when it is known what came of the request. */
export const forgetRequest = () => sessionStorage.removeItem(KEY);
