import { notice, RECONNECTING, trouble } from '../play/notices';
import { streamLost } from '../play/stream';

export function Notices() {
  const waiting = trouble.value ?? (streamLost.value ? RECONNECTING : undefined);
  return (
    <div class="notices" role="status">
      {waiting && <p class="trouble">{waiting}</p>}
      {notice.value && <p key={notice.value}>{notice.value}</p>}
    </div>
  );
}
