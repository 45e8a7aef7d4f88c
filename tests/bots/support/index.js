export { binary, failToStart, prepareServer, startServer } from './server.js';
export { offlineUuid } from './session-server.js';
export { frame, string, varint } from './wire/bytes.js';
export { versions } from './wire/tables.js';
