import { useSignal } from '@preact/signals';
import { get } from '../api/http';
import type { RunPage } from '../api/types';
import { shipOf } from '../play/options';
import { resumeRun } from '../play/starts';
import { sending } from '../play/store';
import type { Lifetime, RunLine } from '../together/types';
import { useAnswer } from '../together/useAnswer';
import { visibilityOf } from '../together/visibility';
import { Figures } from '../ui/Figures';
import { capitalised, hundredths } from '../ui/words';

const STARTED = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const WEEKLY_SEED = /^week-\d{4}-\d{1,2}$/;
const PAGE = 50;

function standing({ ending, score, current }: RunLine) {
  if (ending) return `${capitalised(ending)}, score ${score ?? 0}`;
  return current ? 'Continue' : 'Resume';
}

function kind({ origin, daily, chosen_seed }: RunLine) {
  if (origin !== 'human') return origin === 'fork' ? 'Fork, unranked' : 'Bot, unranked';
  if (daily) return 'Daily voyage';
  if (chosen_seed === null) return 'Random sea';
  return WEEKLY_SEED.test(chosen_seed) ? 'Weekly seed' : `Seed “${chosen_seed}”`;
}

export function SavedRuns() {
  const lifetime = useAnswer(() => get<Lifetime>('/api/statistics'), []);
  const earlier = useSignal<RunLine[]>([]);
  const list = useAnswer(async () => {
    const shown = earlier.value;
    const after = shown.at(-1)?.run_id;
    const { runs } = await get<RunPage>('/api/runs', after ? { after } : undefined);
    return { runs: [...shown, ...runs], more: runs.length === PAGE };
  }, [earlier.value]);
  if (!list?.runs.length) return null;

  return (
    <section class="saved-runs">
      <h2>Your voyages</h2>
      {lifetime && lifetime.runs > 0 && (
        <>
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
          <p class="aside">These figures leave out unfinished voyages, forks and bots.</p>
        </>
      )}
      <ul>
        {list.runs.map((run) => (
          <li key={run.run_id}>
            <SavedRun run={run} />
          </li>
        ))}
        {list.more && (
          <li>
            <button onClick={() => (earlier.value = [...list.runs])}>Earlier voyages</button>
          </li>
        )}
      </ul>
    </section>
  );
}

function SavedRun({ run }: { run: RunLine }) {
  const { label, meaning } = visibilityOf(run);
  return (
    <button class="saved-run" disabled={sending.value} onClick={() => void resumeRun(run.run_id)}>
      <span>
        {shipOf(run.ship)?.name ?? capitalised(run.ship)}
        {run.place ? `, week ${hundredths(run.week ?? 0)}, ${run.place}` : ', not yet launched'}
      </span>
      <b>{standing(run)}</b>
      <small>
        <bdi>{kind(run)}</bdi> · {STARTED.format(new Date(run.started_at))}
      </small>
      <small title={meaning}>{label}</small>
    </button>
  );
}
