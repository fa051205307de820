import type { ComponentChildren } from 'preact';

/** The mountain at dusk, behind the screens that open and close a run. */
export function Seascape({ mood, children }: { mood?: string; children: ComponentChildren }) {
  return (
    <main class="seascape" data-mood={mood}>
      <div class="weather">
        <div class="drift embers" />
      </div>
      <div class="seascape-text">{children}</div>
    </main>
  );
}
