import { signal } from '@preact/signals';
import { CONNECTION_LOST } from '../api/problems';
import { complaint, dismissComplaint, notice, retrying, trouble } from '../play/notices';
import { toTitle } from '../play/session';
import { atTitle, sending } from '../play/store';
import { streamLost } from '../play/stream';

/** The open dialogs, with the one on top last. All else lies behind it, so it is the one to show problems. */
export const openDialogs = signal<unknown[]>([]);

export function Notices() {
  return (
    <div class="notices" role="status">
      {openDialogs.value.length === 0 && <Problems />}
      {notice.value && <p key={notice.value}>{notice.value}</p>}
    </div>
  );
}

/** What the page is waiting for, with a way out of the wait, and what last went wrong. */
export function Problems() {
  const waiting = trouble.value ?? (streamLost.value ? retrying(CONNECTION_LOST) : undefined);
  return (
    <>
      {waiting && (
        <p class="trouble">
          <span>{waiting}</span>
          {(!atTitle.value || sending.value) && (
            <button onClick={toTitle}>{atTitle.value ? 'Stop waiting' : 'To the title'}</button>
          )}
        </p>
      )}
      {complaint.value && (
        <p class="trouble">
          <span>{complaint.value}</span>
          <button onClick={dismissComplaint}>Dismiss</button>
        </p>
      )}
    </>
  );
}
