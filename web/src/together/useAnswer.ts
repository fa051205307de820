import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { complain } from '../play/notices';

/** The answer to the latest question. The last one stays up while the next is on its way. */
export function useAnswer<T>(ask: () => Promise<T | undefined>, askAgainOn: unknown[]) {
  const answer = useSignal<T>();
  useEffect(() => {
    let latest = true;
    ask().then((value) => latest && (answer.value = value), complain);
    return () => (latest = false);
  }, askAgainOn);
  return answer.value;
}
