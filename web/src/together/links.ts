/** What the address asks for: `seed`, `watch` with `at`, or `sign_in`. */
export const asked = new URLSearchParams(location.search);

export const linkTo = (query: Record<string, string>) => `${location.origin}/?${new URLSearchParams(query).toString()}`;
