import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { get } from '../api/http';
import type { RunPage } from '../api/types';
import { complain } from '../play/notices';
import { resumeRun } from '../play/session';
import type { Lifetime, RunLine } from '../together/types';
import { useAnswer } from '../together/useAnswer';
import { Figures } from '../ui/Figures';
import { capitalised } from '../ui/words';

const STARTED = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const PAGE = 50;

function standing({ ending, score, current }: RunLine) {
  if (ending) return `${capitalised(ending)}, score ${score ?? 0}`;
  return current ? 'Continue' : 'Resume';
}

export function SavedRuns() {
  const runs = useSignal<RunLine[]>([]);
  const more = useSignal(false);
  const lifetime = useAnswer(() => get<Lifetime>('/api/statistics'), []);

  function load() {
    const after = runs.value.at(-1)?.run_id;
    more.value = false;
    get<RunPage>('/api/runs', after ? { after } : undefined).then((page) => {
      runs.value = [...runs.value, ...page.runs];
      more.value = page.runs.length === PAGE;
    }, complain);
  }
  useEffect(load, []);
  if (runs.value.length === 0) return null;

  return (
    <section class="saved-runs">
      <h2>Your voyages</h2>
      {lifetime && lifetime.runs > 0 && (
        <Figures
          of={{
            Finished: lifetime.runs,
            Won: lifetime.wins,
            'Best score': lifetime.best_score,
            'Relics home': lifetime.relics,
            'Fights won': lifetime.fights_won,
            'Metres walked': lifetime.distance_walked,
          }}
        />
      )}
      <ul>
        {runs.value.map((run) => (
          <li key={run.run_id}>
            <button onClick={() => void resumeRun(run.run_id)}>
              <span>
                {STARTED.format(new Date(run.started_at))}
                {run.daily && ', daily'}
                {run.origin === 'fork' && ', a fork'}
              </span>
              <b>{standing(run)}</b>
            </button>
          </li>
        ))}
        {more.value && (
          <li>
            <button onClick={load}>Earlier voyages</button>
          </li>
        )}
      </ul>
    </section>
  );
}
