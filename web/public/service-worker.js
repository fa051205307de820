/* global self, fetch, Response */

// The game is played on the server, so nothing is cached. An installed app that cannot reach it says so, and retries.
const WAITING = `<!doctype html><html lang="en"><meta charset="utf-8"><meta http-equiv="refresh" content="3">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Echoes of the Ash</title>
<body style="margin:35vh 1rem 0;background:#17130f;color:#f1e4c3;font:1.2rem Georgia,serif;text-align:center">
<h1>Echoes of the Ash</h1><p>The server cannot be reached. Your voyage is saved; trying again…</p>`;

self.addEventListener('fetch', (event) => {
  if (event.request.mode !== 'navigate') return;
  event.respondWith(
    fetch(event.request).catch(() => new Response(WAITING, { headers: { 'Content-Type': 'text/html' } })),
  );
});
