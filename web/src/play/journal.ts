import { signal } from '@preact/signals';
import type { Happening } from '../api/types';

const MAX_LINES = 400;
const KEY = 'echoes.journal';
/** Single steps and blows would crowd out the voyage. A fight has its own log. */
const TRIVIA = new Set([
  'PlayerStepped',
  'PlayerAttacked',
  'PlayerGuarded',
  'EnemyActed',
  'EnemyStunned',
  'StatusInflicted',
  'BloodLost',
]);

interface Journal {
  run: string;
  lines: Happening[];
}

/** What this tab has seen of the run. It outlasts a reload. */
export const journal = signal(JSON.parse(sessionStorage.getItem(KEY) ?? '{"run":"","lines":[]}') as Journal);

export function record(run: string, events: Happening[]) {
  const kept = journal.value.run === run ? journal.value.lines : [];
  const last = kept.at(-1)?.seq ?? -1;
  journal.value = {
    run,
    lines: [...kept, ...events.filter((event) => event.seq > last && !TRIVIA.has(event.type))].slice(-MAX_LINES),
  };
  sessionStorage.setItem(KEY, JSON.stringify(journal.value));
}
