import { useSignal } from '@preact/signals';
import type { Action } from '../api/types';
import { dropCourse, order } from '../play/course';
import { busy } from '../play/store';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { useKeys } from '../ui/input';

/** Running to safety is costly, so it is offered here, and not among the other actions. */
export function Pause({ escape }: { escape: Action }) {
  const paused = useSignal(false);
  const resume = () => (paused.value = false);

  function pause() {
    dropCourse();
    paused.value = true;
  }

  function run() {
    resume();
    order(escape);
  }

  useKeys((code) => {
    if (code === 'KeyP') pause();
    return code === 'KeyP';
  });
  return (
    <>
      <button aria-keyshortcuts="P" onClick={pause}>
        <Icon name="pause" />
        <span>
          <b>Pause</b>
          <small>Catch your breath, or get out</small>
        </span>
        <kbd aria-hidden="true">P</kbd>
      </button>
      {paused.value && (
        <Dialog title="Paused" onClose={resume}>
          <p>Leaving by the exit keeps everything. You can also run for it from here, and come back another day.</p>
          <p class="warning">{escape.detail}.</p>
          <div class="buttons">
            <button class="primary" onClick={resume}>
              Continue
            </button>
            <button disabled={busy.value} onClick={run}>
              {escape.label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
