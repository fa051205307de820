import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Happening } from '../api/types';

export function Log({ title, lines }: { title: string; lines: Happening[] }) {
  const scroll = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroll.current?.scrollTo(0, scroll.current.scrollHeight), [lines.at(-1)?.seq]);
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
