import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Feed } from './feed.js';
import { listen, LOOPBACK } from './loopback.js';

function uuidFrom(seed, version) {
  const bytes = createHash('md5').update(seed).digest();
  bytes[6] = (bytes[6] & 0x0f) | (version << 4);
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return bytes.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

export const offlineUuid = (name) => uuidFrom(`OfflinePlayer:${name}`, 3);

export const undashed = (uuid) => uuid.replaceAll('-', '');

/** Nothing fetches the skin's URL, and nothing verifies the signature; both have the real length. */
function texturesOf(id, name) {
  const digest = (outputLength) => createHash('shake256', { outputLength }).update(name).digest();
  const textures = { SKIN: { url: `http://textures.invalid/texture/${digest(32).toString('hex')}` } };
  const value = { timestamp: 0, profileId: undashed(id), profileName: name, signatureRequired: true, textures };
  return { name: 'textures', value: btoa(JSON.stringify(value, null, 2)), signature: digest(512).toString('base64') };
}

function makeCertificate(folder) {
  const [keyFile, certificateFile] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes',
    '-days', '2', '-subj', '/CN=mock session server', '-addext', `subjectAltName=IP:${LOOPBACK}`,
    '-keyout', keyFile, '-out', certificateFile], { stdio: 'pipe' });
  return { certificateFile, key: readFileSync(keyFile), cert: readFileSync(certificateFile) };
}

function reply(response, status, body) {
  response.writeHead(status, body === undefined ? {} : { 'Content-Type': 'application/json' });
  response.end(typeof body === 'object' ? JSON.stringify(body) : body);
}

/** Mojang's session service on loopback: a client reports a join, and the server then asks whether it happened. */
export class SessionServer {
  #scope;
  #profiles = new Map();
  #joins = new Map();
  #answer = null;

  constructor(scope) {
    this.#scope = scope;
    this.requests = new Feed('the hasJoined requests', (...wait) => scope.wait(...wait));
  }

  /** With a folder for its certificate, it speaks HTTPS. */
  async start(tlsFolder) {
    const handle = (request, response) => this.#handle(request, response).catch((error) => this.#scope.fail(error));
    const tls = tlsFolder && makeCertificate(tlsFolder);
    const port = await listen(this.#scope, tls ? https.createServer(tls, handle) : http.createServer(handle));
    this.url = `${tls ? 'https' : 'http'}://${LOOPBACK}:${port}`;
    this.certificateFile = tls?.certificateFile;
    this.agent = tls ? new https.Agent({ ca: tls.cert }) : new http.Agent();
  }

  /** The account of that name, in any case. It keeps the case in which it was first named. */
  profile(name) {
    const key = name.toLowerCase();
    const id = uuidFrom(`Account:${key}`, 4);
    if (!this.#profiles.has(key)) this.#profiles.set(key, { id, name, properties: [texturesOf(id, name)] });
    return this.#profiles.get(key);
  }

  /** Answers hasJoined with a status, `{ status, body }` or not at all ('hang'); null restores the real behaviour. */
  answerWith(answer) {
    this.#answer = typeof answer === 'number' ? { status: answer } : answer;
  }

  async #handle(request, response) {
    const { pathname, searchParams } = new URL(request.url, this.url);
    const route = `${request.method} ${pathname}`;
    if (route === 'GET /session/minecraft/hasJoined') return this.#hasJoined(searchParams, response);
    if (route !== 'POST /session/minecraft/join') return reply(response, 404, { path: pathname, error: 'NOT_FOUND' });
    const { selectedProfile, serverId } = JSON.parse(await text(request));
    this.#joins.set(selectedProfile, serverId);
    return reply(response, 204);
  }

  #hasJoined(parameters, response) {
    const query = Object.fromEntries(parameters);
    this.requests.push(query);
    this.#scope.wake();
    if (this.#answer === 'hang') return;
    const profile = this.#profiles.get(query.username?.toLowerCase());
    const id = profile && undashed(profile.id);
    if (this.#answer) reply(response, this.#answer.status, this.#answer.body);
    else if (!this.#joins.has(id) || this.#joins.get(id) !== query.serverId) reply(response, 204);
    else reply(response, 200, { ...profile, id, profileActions: [] });
  }
}
