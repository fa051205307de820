import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { get } from '../api/http';
import type { Session } from '../api/types';
import { announce, complain } from '../play/notices';
import { beSomeone, resumeRun, signedIn, startRun } from '../play/session';
import { sending } from '../play/store';
import { Account } from './Account';
import { Boards } from './Boards';
import { asked } from './links';
import type { Almanac } from './types';
import { useAnswer } from './useAnswer';

/** The title screen's ways to meet other players. */
export function Lobby({ ship }: { ship: string | undefined }) {
  const sheet = useSignal<'account' | 'boards'>();
  const session = useAnswer(() => get<Session>('/api/auth/session'), [signedIn.value, sheet.value]);
  const close = () => (sheet.value = undefined);
  const almanac = () => beSomeone().then(() => get<Almanac>('/api/voyages'));

  useEffect(() => {
    if (asked.has('sign_in')) announce('Signing in did not work. Try again.');
  }, []);

  async function sailDaily() {
    if (!session?.name) {
      sheet.value = 'account';
      return;
    }
    const { daily_run } = await almanac();
    await (daily_run ? resumeRun(daily_run) : startRun({ daily: true, ship }));
  }

  return (
    <nav class="lobby" aria-label="With others">
      <button disabled={sending.value || !session} onClick={() => void sailDaily().catch(complain)}>
        Daily voyage <small>One secret sea, one try</small>
      </button>
      <button
        disabled={sending.value}
        onClick={() => void almanac().then(({ weekly_seed }) => startRun({ seed: weekly_seed, ship }), complain)}
      >
        Weekly seed <small>Sail among ghosts</small>
      </button>
      <button onClick={() => (sheet.value = 'boards')}>Leaderboards</button>
      <button disabled={!session} onClick={() => (sheet.value = 'account')}>
        {session?.name ? <bdi>{session.name}</bdi> : 'Take a name, or sign in'}
      </button>
      {sheet.value === 'boards' && <Boards seed={asked.get('seed') ?? undefined} onClose={close} />}
      {sheet.value === 'account' && session && <Account session={session} onClose={close} />}
    </nav>
  );
}
