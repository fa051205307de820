import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './Icon';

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
    // The browser gives the focus back when a dialog closes, but not when it is removed.
    return () => void setTimeout(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return dialog;
}

/** A question, which its own buttons answer. */
export function Dialog({ title, onClose, children }: Props) {
  return (
    <dialog ref={useModal()} class="card" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

/** A large dialog to browse, whose heading and summary stay in view while the rest scrolls. */
export function Sheet({ title, summary, onClose, children }: Props & { summary?: ComponentChildren }) {
  return (
    <dialog ref={useModal()} class="card sheet" aria-label={title} onClose={onClose}>
      <div class="sheet-head">
        <h2>{title}</h2>
        <IconButton name="close" label="Close" onClick={onClose} />
        {summary && <div class="sheet-summary">{summary}</div>}
      </div>
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
