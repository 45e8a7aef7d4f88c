// flying-squid is too old for bench_load's protocol. This takes the steps `idlers` and `wait` as bench_load does.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import squid from 'flying-squid';
import protocol from 'minecraft-protocol';

const [port, version] = [Number(process.argv[2]), squid.testedVersions.at(-1)];
const clients = [];
let joined = 0;

async function join() {
  const client = protocol.createClient({ host: '127.0.0.1', port, version, username: `Bot${joined++}` });
  clients.push(client);
  const [{ teleportId }] = await once(client, 'position');
  client.write('teleport_confirm', { teleportId });
  // It sends the rest of the world once the client has moved.
  client.write('flying', { flags: { onGround: true } });
}

const steps = {
  async idlers(count) {
    for (const client of clients.splice(count)) client.end();
    while (clients.length < count) await join();
  },
  wait: (seconds) => setTimeout(1000 * seconds),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [step, number] = line.split(' ');
  await steps[step](Number(number));
  console.log('{}');
}
await steps.idlers(0);
