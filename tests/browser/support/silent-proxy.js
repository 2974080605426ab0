// A TCP proxy on the loopback address whose connections can die without closing.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export async function startProxy(targetPort) {
  const sockets = [];
  let isSilent = false;
  let accepted = 0;
  const server = createServer((near) => {
    accepted++;
    sockets.push(near.on('error', () => undefined));
    if (isSilent) return;
    const far = connect(targetPort, '127.0.0.1').on('error', () => undefined);
    sockets.push(far);
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `ws://127.0.0.1:${server.address().port}`,
    accepted: () => accepted,
    /** Nothing passes any more, on open connections or new ones. */
    silence() {
      isSilent = true;
      for (const socket of sockets) socket.unpipe();
    },
    /** New connections work again. The silenced ones stay dead. */
    resume() {
      isSilent = false;
    },
    async kill() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
