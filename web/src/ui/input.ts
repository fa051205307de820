import { useLayoutEffect } from 'preact/hooks';

/** Calls the handler with the code of each key pressed outside a dialog. It returns whether it used the key. */
export function useKeys(handle: (code: string) => boolean) {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!document.querySelector('dialog[open]') && handle(event.code)) event.preventDefault();
    };
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  });
}

/** The server answers between the halves of a double click, whose second half would land on a different action. */
export const singleClick = (handle: () => void) => (event: MouseEvent) => {
  if (event.detail <= 1) handle();
};
