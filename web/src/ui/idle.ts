const IDLE_MS = 30_000;

/** Marks the page as idle when nobody is playing, which stills the waves, clouds and ash. */
export function watchForIdleness() {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wake = () => {
    document.body.classList.toggle('idle', false);
    clearTimeout(timer);
    timer = setTimeout(() => document.body.classList.add('idle'), IDLE_MS);
  };
  for (const type of ['pointermove', 'pointerdown', 'keydown']) window.addEventListener(type, wake, { passive: true });
  wake();
}
