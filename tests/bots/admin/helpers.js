// What the tests of administration have in common.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { startQuickly } from '../server/helpers.js';
import { binary } from '../support/index.js';
import { LOOPBACK } from '../support/loopback.js';

export { listIn } from '../support/stored.js';

export const startAwkward = (t, { files, ...options } = {}) => startQuickly(t, {
  ...options,
  files: { 'plugins/awkward.so': readFileSync(join(dirname(binary), '../test-plugins/awkward.so')), ...files },
});

export const withMetrics = { 'enable-metrics': true, 'metrics.port': 0 };

/** The port in the latest log line such as `RCON on 127.0.0.1:1234`. */
export const portOf = (server, service) =>
  Number(/127\.0\.0\.1:(\d+)/.exec(server.log.all.findLast((line) => line.includes(`${service} on `)))[1]);

export async function get(server, path) {
  const response = await fetch(`http://${LOOPBACK}:${portOf(server, 'Metrics')}${path}`);
  return { status: response.status, type: response.headers.get('content-type'), text: await response.text() };
}

/** The samples of /metrics by name and labels, without `rampart_`. */
export async function scrape(server) {
  const samples = (await get(server, '/metrics')).text.matchAll(/^rampart_(\S+) (\S+)$/gm);
  return Object.fromEntries([...samples].map(([, name, value]) => [name, Number(value)]));
}

export const offeredTo = (bot) => bot.commands.children.map(({ name }) => name);
