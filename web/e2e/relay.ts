import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Stands between the browser and the stack, so that one test can lose the server while the others play on. */
export async function relayTo(gateway: URL) {
  const sockets = new Set<Socket>();
  let up = true;
  const server = createServer((browser) => {
    if (!up) return void browser.destroy();
    const upstream = connect(Number(gateway.port), gateway.hostname);
    for (const socket of [browser, upstream]) sockets.add(socket.on('error', () => socket.destroy()));
    browser.pipe(upstream).pipe(browser);
  });
  await once(server.listen(0, gateway.hostname).unref(), 'listening');
  return {
    url: `http://${gateway.hostname}:${(server.address() as AddressInfo).port}/`,
    start: () => (up = true),
    stop() {
      up = false;
      for (const socket of sockets) socket.destroy();
    },
  };
}
