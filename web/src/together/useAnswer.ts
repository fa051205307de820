import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { complain, insist } from '../play/notices';

/** The answer to the latest question, which is asked until it gets one. The last answer stays up meanwhile. */
export function useAnswer<T>(ask: () => Promise<T | undefined>, askAgainOn: unknown[]) {
  const answer = useSignal<T>();
  useEffect(() => {
    const wanted = new AbortController();
    insist(ask, wanted.signal).then((value) => (answer.value = value), complain);
    return () => wanted.abort();
  }, askAgainOn);
  return answer.value;
}
