import { useSignal } from '@preact/signals';
import { get, post } from '../api/http';
import type { GameState } from '../api/types';
import { complain, insist } from '../play/notices';
import { Dialog } from '../ui/Dialog';
import { CopyField } from './CopyField';
import { linkTo } from './links';
import type { Visibility } from './types';
import { useAnswer } from './useAnswer';
import { visibilityOf } from './visibility';

/** Who can see the player's own run, and their say in it. */
export function Share({ state: { run_id, seed, origin, result } }: { state: GameState }) {
  const path = `/api/runs/${run_id}`;
  const loaded = useAnswer(() => get<Visibility>(`${path}/visibility`), [path]);
  const changed = useSignal<Visibility>();
  const withdrawing = useSignal(false);
  const visibility = changed.value ?? loaded;
  if (!visibility) return null;
  const { shared, ranked, secret } = visibility;
  const { label, meaning } = visibilityOf(visibility);

  const change = (how: string, body?: object) =>
    void insist(() => post<Visibility>(`${path}/${how}`, body)).then((now) => (changed.value = now), complain);

  function withdraw(sure: boolean) {
    withdrawing.value = false;
    if (sure) change('withdraw');
  }

  return (
    <div class="share">
      <p>
        <b>{label}.</b> {meaning}
        {secret && (shared || ranked) && ' Others can open it once the daily voyage is over.'}
        {origin === 'fork' && ' It is a fork, so it is never ranked.'}
        {origin === 'human' && !result && ' If it ends safe in the Haven, it goes on the leaderboards and is public.'}
      </p>
      {(shared || ranked) && (
        <>
          <CopyField label={result ? 'Link to the replay' : 'Link to watch live'} text={linkTo({ watch: run_id })} />
          {seed && <CopyField label="Link to the seed" text={linkTo({ seed })} />}
        </>
      )}
      {ranked ? (
        <button onClick={() => (withdrawing.value = true)}>Take off the boards</button>
      ) : (
        <button onClick={() => change('share', { shared: !shared })}>{shared ? 'Stop sharing' : 'Share'}</button>
      )}
      {withdrawing.value && (
        <Dialog title="Take off the boards?" onClose={() => withdraw(false)}>
          <p>
            The voyage leaves every leaderboard, and cannot be put back.{' '}
            {shared
              ? 'You have also shared it, so its link works until you stop sharing.'
              : 'Its link will open for you alone, and its ghost will have no name.'}
          </p>
          <div class="buttons">
            <button onClick={() => withdraw(false)}>Cancel</button>
            <button class="primary" onClick={() => withdraw(true)}>
              Take it off
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
