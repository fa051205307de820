import { signal } from '@preact/signals';

/** What the address asks for: `seed`, `watch` with `at`, or `sign_in`. */
export const asked = signal(new URLSearchParams(location.search));

/** A link counts once. Neither a reload nor a later voyage should find it. */
export function forgetLink() {
  if (!location.search) return;
  history.replaceState(null, '', '/');
  asked.value = new URLSearchParams();
}

export const linkTo = (query: Record<string, string>) => `${location.origin}/?${new URLSearchParams(query).toString()}`;
