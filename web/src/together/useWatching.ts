import { batch, useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { get } from '../api/http';
import { isRefusal, wordsFor } from '../api/problems';
import type { KnownMap, Outcome } from '../api/types';
import { insist } from '../play/notices';
import { beSomeone } from '../play/session';
import { wasGivenUp } from '../play/visit';
import { asked } from './links';
import type { RunDetail } from './types';

const REOPEN_MS = 2000;
const MANGLED = 'This link is not whole. Check that all of it was copied.';

const turnAt = (turns: number[], at: number) =>
  Math.max(
    0,
    turns.findLastIndex((seq) => seq <= at),
  );

interface Scene extends Outcome {
  map: KnownMap;
}

/** A run that someone is looking at: its turns, and the one on show. It follows a live run unless scrubbed back. */
export function useWatching(run: string) {
  const path = `/api/runs/${encodeURIComponent(run)}`;
  const detail = useSignal<RunDetail>();
  const turn = useSignal(0);
  const scene = useSignal<Scene>();
  const refusal = useSignal<string>();
  const fetching = useRef(false);

  function refuse(error: unknown) {
    if (isRefusal(error, 'no_such_run')) refusal.value = 'This voyage is private, or there is no such voyage.';
    else if (isRefusal(error, 'invalid_field', 'not_found')) refusal.value = MANGLED;
    else if (!wasGivenUp(error)) refusal.value = wordsFor(error);
  }

  const describe = () => insist(() => get<RunDetail>(path));

  async function open() {
    await insist(beSomeone);
    const { turns, ended } = (detail.value = await describe());
    const at = Number(asked.value.get('at') ?? (ended ? 0 : Infinity));
    turn.value = turnAt(turns, at);
  }

  /** One request at a time, however fast the slider is dragged. */
  async function show() {
    const wanted = () => detail.value?.turns[turn.value];
    for (let seq = wanted(); seq !== undefined && seq !== scene.value?.state.seq; seq = wanted()) {
      const query = { at: String(seq) };
      const outcome = await insist(() => get<Outcome>(`${path}/outcome`, query));
      const known = scene.value?.map.version === outcome.state.map_version ? scene.value.map : undefined;
      scene.value = { ...outcome, map: known ?? (await insist(() => get<KnownMap>(`${path}/map`, query))) };
    }
  }

  /** The stream brings only the latest state after a gap, so the list is taken afresh, and the place in it kept. */
  async function refresh() {
    const whole = await describe();
    const known = detail.value?.turns ?? [];
    const at = turn.value === known.length - 1 ? Infinity : (known[turn.value] ?? 0);
    batch(() => {
      detail.value = whole;
      turn.value = turnAt(whole.turns, at);
    });
  }

  function arrive({ state }: Outcome) {
    const before = detail.value;
    if (!before || state.seq <= (before.turns.at(-1) ?? 0)) return;
    const following = turn.value === before.turns.length - 1;
    detail.value = { ...before, turns: [...before.turns, state.seq] };
    if (following) turn.value++;
    if (state.result) refresh().catch(refuse);
  }

  useEffect(() => void open().catch(refuse), []);

  useEffect(() => {
    if (fetching.current) return;
    fetching.current = true;
    show()
      .catch(refuse)
      .finally(() => (fetching.current = false));
  }, [detail.value, turn.value]);

  const live = detail.value?.ended === false && !refusal.value;
  useEffect(() => {
    if (!live) return undefined;
    let source: EventSource | undefined;
    let reopening: ReturnType<typeof setTimeout> | undefined;
    function listen() {
      source?.close();
      // A hidden tab gives up its connection, of which a browser has only six.
      if (document.hidden || detail.value?.ended) return;
      source = new EventSource(`${path}/stream`);
      source.onmessage = ({ data }: MessageEvent<string>) => arrive(JSON.parse(data) as Outcome);
      source.onerror = () => {
        source?.close();
        reopening = setTimeout(reopen, REOPEN_MS);
      };
    }
    const reopen = () => void refresh().then(listen, refuse);
    listen();
    document.addEventListener('visibilitychange', reopen);
    return () => {
      document.removeEventListener('visibilitychange', reopen);
      clearTimeout(reopening);
      source?.close();
    };
  }, [live]);

  return { detail: detail.value, turn, scene: scene.value, refusal: refusal.value };
}
