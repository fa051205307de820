import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { get } from '../api/http';
import type { RunPage } from '../api/types';
import { complain } from '../play/notices';
import { resumeRun } from '../play/session';
import { capitalised } from '../ui/words';

const STARTED = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function SavedRuns() {
  const runs = useSignal<RunPage['runs']>([]);
  useEffect(() => {
    get<RunPage>('/api/runs').then((loaded) => (runs.value = loaded.runs), complain);
  }, []);
  if (runs.value.length === 0) return null;
  return (
    <section class="saved-runs">
      <h2>Your voyages</h2>
      <ul>
        {runs.value.map((run) => (
          <li key={run.run_id}>
            <button onClick={() => void resumeRun(run.run_id)}>
              <span>{STARTED.format(new Date(run.started_at))}</span>
              <b>
                {run.ending
                  ? `${capitalised(run.ending)}, score ${run.score ?? 0}`
                  : run.current
                    ? 'Continue'
                    : 'Resume'}
              </b>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
