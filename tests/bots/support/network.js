import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { postgres } from './postgres.js';
import { binary, prepareServer } from './server.js';

export const vaultFiles = () => ({
  'plugins/vault.so': readFileSync(join(dirname(binary), '../test-plugins/vault.so')),
});

/** Servers of these names on one new database. They have the test plugin Vault, and the options of `startServer`. */
export async function prepareNetwork(t, names, { properties, files, ...options } = {}) {
  const database = await (await postgres()).createDatabase();
  const prepare = (name, own) => prepareServer(t, {
    ...options,
    database,
    files: { ...vaultFiles(), ...files },
    properties: { 'network-name': name, 'tick-rate': 200, 'view-distance': 2, ...properties, ...own },
  });
  const servers = [];
  for (const name of names) servers.push(await prepare(name));
  return { database, servers, prepare };
}

export async function startNetwork(t, names, options) {
  const network = await prepareNetwork(t, names, options);
  await Promise.all(network.servers.map((server) => server.start()));
  return network;
}
