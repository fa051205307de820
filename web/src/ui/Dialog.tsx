import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dismissComplaint } from '../play/notices';
import { IconButton } from './Icon';
import { openDialogs, Problems } from './Notices';

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

function useModal() {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    dismissComplaint();
    openDialogs.value = [...openDialogs.value, dialog];
    return () => {
      openDialogs.value = openDialogs.value.filter((open) => open !== dialog);
      // The browser gives the focus back when a dialog closes, but not when it is removed.
      setTimeout(() => opener instanceof HTMLElement && opener.focus());
    };
  }, []);
  const problems = (
    <div class="problems" aria-live="polite">
      {openDialogs.value.at(-1) === dialog && <Problems />}
    </div>
  );
  return { dialog, problems };
}

/** A question, which its own buttons answer. */
export function Dialog({ title, onClose, children }: Props) {
  const { dialog, problems } = useModal();
  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
      {problems}
    </dialog>
  );
}

/** A large dialog to browse, whose heading and summary stay in view while the rest scrolls. */
export function Sheet({ title, summary, onClose, children }: Props & { summary?: ComponentChildren }) {
  const { dialog, problems } = useModal();
  return (
    <dialog ref={dialog} class="card sheet" aria-label={title} onClose={onClose}>
      <div class="sheet-head">
        <h2>{title}</h2>
        <IconButton name="close" label="Close" onClick={onClose} />
        {summary && <div class="sheet-summary">{summary}</div>}
        {problems}
      </div>
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
