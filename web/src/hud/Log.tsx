import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Happening } from '../api/types';

export function Log({ title, lines }: { title: string; lines: Happening[] }) {
  const scroll = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const log = scroll.current;
    if (!log) return;
    // An observer fires once at the start, so this shows each new line, and keeps it in view when the log is resized.
    const resizes = new ResizeObserver(() => log.scrollTo(0, log.scrollHeight));
    resizes.observe(log);
    return () => resizes.disconnect();
  }, [lines.at(-1)?.seq]);
  return (
    <section class="log">
      <h3>{title}</h3>
      <div ref={scroll} role="log" aria-label={title} tabIndex={0}>
        {lines.map((line) => (
          <p key={line.seq} data-type={line.type}>
            {line.message}
          </p>
        ))}
      </div>
    </section>
  );
}
