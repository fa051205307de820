import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameState } from '../api/types';
import { useShipsLog } from './useShipsLog';

const SCROLLING_KEYS = /^(Arrow|Page|Home|End)/;

/** The ship's log, or in a fight the combat log. Both are one element, so that the focus stays in it. */
export function Log({ state }: { state: GameState }) {
  const voyage = useShipsLog(state);
  const title = state.combat ? 'Combat log' : "Ship's log";
  const lines = state.combat?.log ?? voyage.lines;
  const scroll = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const log = scroll.current;
    if (!log) return;
    // An observer fires once at the start, so this shows each new line, and keeps it in view when the log is resized.
    const resizes = new ResizeObserver(() => log.scrollTo(0, log.scrollHeight));
    resizes.observe(log);
    return () => resizes.disconnect();
  }, [title, lines.at(-1)?.seq]);
  return (
    // Keys that scroll the log are kept from the compass.
    <section class="log" onKeyDown={(event) => SCROLLING_KEYS.test(event.key) && event.stopPropagation()}>
      <h3>{title}</h3>
      <div ref={scroll} role="log" aria-label={title} tabIndex={0}>
        {!state.combat && voyage.showEarlier && (
          <button
            onClick={() => {
              scroll.current?.focus();
              voyage.showEarlier?.();
            }}
          >
            Earlier lines
          </button>
        )}
        {lines.map((line) => (
          <p key={line.seq} data-type={line.type}>
            {line.message}
          </p>
        ))}
      </div>
    </section>
  );
}
