import { useSignal } from '@preact/signals';
import { get, post } from '../api/http';
import { complain } from '../play/notices';
import { linkTo } from './links';
import type { RunDetail } from './types';

export function CopyField({ label, text }: { label: string; text: string }) {
  return (
    <label class="field">
      {label}
      <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}

/** Opens the player's own run to anyone with the link: live while it lasts, and as a replay afterwards. */
export function Share({ run }: { run: string }) {
  const detail = useSignal<RunDetail>();
  const share = (shared: boolean) =>
    post(`/api/runs/${run}/share`, { shared })
      .then(() => get<RunDetail>(`/api/runs/${run}`))
      .then((now) => (detail.value = now), complain);

  if (!detail.value?.shared) return <button onClick={() => void share(true)}>Share</button>;
  const { seed, daily, ended } = detail.value;
  return (
    <div class="share">
      <CopyField label={ended ? 'Link to the replay' : 'Link to watch live'} text={linkTo({ watch: run })} />
      {seed && <CopyField label="Link to the seed" text={linkTo({ seed })} />}
      {daily && !seed && <p class="aside">Others can open it once the daily voyage is over.</p>}
      <button onClick={() => void share(false)}>Stop sharing</button>
    </div>
  );
}
