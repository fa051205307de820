import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { complaint } from '../play/notices';
import { askSession, session } from '../play/session';
import { sailDaily, sailWeekly } from '../play/starts';
import { sending } from '../play/store';
import { Account } from './Account';
import { Boards } from './Boards';
import { asked, forgetLink } from './links';
import { useAnswer } from './useAnswer';

/** The title screen's ways to meet other players. */
export function Lobby({ ship }: { ship: string | undefined }) {
  const sheet = useSignal<'account' | 'boards'>();
  useAnswer(askSession, [sheet.value]);
  const name = session.value?.name;
  const close = () => (sheet.value = undefined);

  useEffect(() => {
    if (!asked.value.has('sign_in')) return;
    complaint.value = 'Signing in did not work. Try again.';
    forgetLink();
  }, []);

  return (
    <nav class="lobby" aria-label="With others">
      <button
        disabled={sending.value || !session.value}
        onClick={() => (name ? void sailDaily(ship) : (sheet.value = 'account'))}
      >
        Daily voyage <small>One secret sea, one try</small>
      </button>
      <button disabled={sending.value} onClick={() => void sailWeekly(ship)}>
        Weekly seed <small>Sail among ghosts</small>
      </button>
      <button onClick={() => (sheet.value = 'boards')}>Leaderboards</button>
      <button disabled={!session.value} onClick={() => (sheet.value = 'account')}>
        {name ? <bdi>{name}</bdi> : 'Take a name, or sign in'}
      </button>
      {sheet.value === 'boards' && <Boards seed={asked.value.get('seed') ?? undefined} onClose={close} />}
      {sheet.value === 'account' && session.value && <Account session={session.value} onClose={close} />}
    </nav>
  );
}
