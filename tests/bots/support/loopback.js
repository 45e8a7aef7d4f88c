import { once } from 'node:events';

/** The only address that the harness listens on or connects to. */
export const LOOPBACK = '127.0.0.1';

/** Listens on a free port until the test ends, and returns the port. */
export async function listen(scope, server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket));
  scope.defer(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  return server.address().port;
}
