// flying-squid on a free port of loopback, with a flat world that it does not save.
import { createRequire } from 'node:module';
import squid from 'flying-squid';

const server = squid.createMCServer({
  ...createRequire(import.meta.url)('flying-squid/config/default-settings.json'),
  host: '127.0.0.1',
  port: 0,
  'online-mode': false,
  'max-players': 1000,
  'view-distance': 3,
  logging: false,
  worldFolder: undefined,
  generation: { name: 'superflat', options: {} },
});
server.on('listening', (port) => console.log(`Listening on 127.0.0.1:${port}`));
server.on('ready', () => console.log('Done (flying-squid)'));
