import type { Action } from '../api/types';
import { order } from '../play/course';
import { busy } from '../play/store';
import { Dialog } from '../ui/Dialog';

/** Running to safety is costly, so it is offered here, and not among the other actions. */
export function Pause({ escape, onClose }: { escape: Action; onClose: () => void }) {
  function run() {
    onClose();
    order(escape);
  }

  return (
    <Dialog title="Paused" onClose={onClose}>
      <p>Leaving by the exit keeps everything. You can also run for it from here, and come back another day.</p>
      <p class="warning">{escape.detail}.</p>
      <div class="buttons">
        <button class="primary" onClick={onClose}>
          Continue
        </button>
        <button disabled={busy.value} onClick={run}>
          {escape.label}
        </button>
      </div>
    </Dialog>
  );
}
