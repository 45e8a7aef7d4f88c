// A PostgreSQL of the tests' own: the distribution's programs, in a temporary folder and on a free port of loopback.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LOOPBACK } from './loopback.js';

export const password = 'sesame-0123';
export const isPostgresTheDefault = process.env.RAMPART_DATABASE === 'postgresql';

const FIELD_SEPARATOR = '\x1f';
const DEBIAN_FOLDER = '/usr/lib/postgresql';
const newest = () => readdirSync(DEBIAN_FOLDER).sort((a, b) => b - a)
  .map((release) => join(DEBIAN_FOLDER, release, 'bin')).find((folder) => existsSync(join(folder, 'initdb')));
const program = (name) => join((existsSync(DEBIAN_FOLDER) && newest()) || '', name);

/** PostgreSQL refuses to run as root. */
function account() {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
}

async function freePort() {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

class Postgres {
  #root = mkdtempSync(join(tmpdir(), 'rampart-postgres-'));
  #options = { ...account(), cwd: this.#root };
  #process = null;
  #databases = 0;

  async prepare(isDurable) {
    this.isDurable = isDurable;
    process.on('exit', () => {
      this.#process?.kill('SIGQUIT');
      rmSync(this.#root, { recursive: true, force: true, maxRetries: 5 });
    });
    writeFileSync(join(this.#root, 'password'), password, { mode: 0o644 });
    if (this.#options.uid) chownSync(this.#root, this.#options.uid, this.#options.gid);
    const flags = ['-D', 'data', '-U', 'rampart', '--auth=password', '--pwfile=password', '--no-sync', '--locale=C'];
    await promisify(execFile)(program('initdb'), [...flags, '-E', 'UTF8'], this.#options);
    this.port = await freePort();
    await this.start();
    // Each new database is a copy of this one. stored.js gives SQLite the same two.
    this.#query('template1', `
      CREATE FUNCTION text_of(bytea) RETURNS text RETURN convert_from($1, 'UTF8');
      CREATE FUNCTION bytes_of(text) RETURNS bytea RETURN convert_to($1, 'UTF8')`);
    return this;
  }

  get pid() {
    return this.#process.pid;
  }

  /** Does nothing if it runs. */
  async start() {
    if (this.#process) return;
    const flags = ['-D', 'data', '-h', LOOPBACK, '-p', this.port, '-k', '', '-c', `fsync=${this.isDurable}`];
    const child = spawn(program('postgres'), flags, { ...this.#options, stdio: ['ignore', 'ignore', 'pipe'] });
    this.#process = child;
    this.log = '';
    await new Promise((resolve, reject) => {
      child.on('error', reject).on('exit', () => reject(new Error(`PostgreSQL did not start: ${this.log}`)));
      child.stderr.on('data', (bytes) => {
        this.log += bytes;
        if (this.log.includes('ready to accept connections')) resolve();
      });
    });
    child.unref();
    child.stderr.unref();
  }

  /** With `crash`, it writes nothing more, and the next start has to recover. */
  async stop({ crash = false } = {}) {
    const child = this.#process;
    this.#process = null;
    child.ref();
    child.kill(crash ? 'SIGQUIT' : 'SIGINT');
    await once(child, 'exit');
  }

  /** `url` is for `database-url`, `urlAt` the same through a proxy, and `query` answers with rows of text. */
  async createDatabase() {
    await this.start();
    const name = `test${++this.#databases}`;
    this.#query('postgres', `CREATE DATABASE ${name}`);
    const urlAt = (port) => this.#url(name, port);
    return { name, url: urlAt(this.port), urlAt, query: (sql) => this.#query(name, sql) };
  }

  #url(database, port = this.port) {
    return `postgresql://rampart:${password}@${LOOPBACK}:${port}/${database}`;
  }

  #query(database, sql) {
    const flags = ['-XqAt0', '-F', FIELD_SEPARATOR, '-v', 'ON_ERROR_STOP=1', this.#url(database)];
    const input = `SET bytea_output = escape; SET client_encoding = UTF8; ${sql}`;
    const rows = execFileSync(program('psql'), flags, { input, encoding: 'utf8', stdio: 'pipe' }).split('\0');
    return rows.slice(0, -1).map((row) => row.split(FIELD_SEPARATOR));
  }
}

let own;

/**
 * The one of this process, which starts on first use and ends with the process. Only a power cut or a
 * measurement could tell whether it waits for the disk.
 */
export const postgres = ({ isDurable = false } = {}) => (own ??= new Postgres().prepare(isDurable));
