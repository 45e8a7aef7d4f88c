import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Bot } from './bot/bot.js';
import { Feed } from './feed.js';
import { LOOPBACK } from './loopback.js';
import { isPostgresTheDefault, postgres } from './postgres.js';
import { startProxy } from './proxy.js';
import { RawClient } from './raw-client.js';
import { scopeOf } from './scope.js';
import { offlineUuid, SessionServer } from './session-server.js';
import { versions } from './wire/tables.js';

export const binary =
  resolve(process.env.RAMPART_BIN ?? fileURLToPath(new URL('../../../build/release/bin/rampart', import.meta.url)));

const LOG_TAIL_LINES = 30;
const LISTS = ['ops.json', 'whitelist.json', 'banned-players.json', 'banned-ips.json'];

/** The real server in a folder of its own. It may be started many times. */
class Server {
  #scope;
  #options;
  #process = null;
  #run = null;
  #bots = [];

  constructor(scope, options) {
    this.#scope = scope;
    this.#options = options;
    this.database = options.database;
    this.log = new Feed('the server\'s log', (...wait) => scope.wait(...wait));
    this.sessions = new SessionServer(scope);
  }

  get pid() {
    return this.#process.pid;
  }

  get running() {
    return this.#run !== null && !this.#run.exit;
  }

  async prepare() {
    const { files = {}, ops, probe, https, online } = this.#options;
    const root = mkdtempSync(join(tmpdir(), 'rampart-'));
    this.#scope.defer(() => rmSync(root, { recursive: true, force: true }));
    this.dir = join(root, 'server');
    if (this.database === undefined && isPostgresTheDefault) {
      this.database = await (await postgres()).createDatabase();
    }
    await this.sessions.start(https ? root : undefined);
    this.#scope.defer(() => this.#close());

    for (const [path, content] of Object.entries(files)) this.write(path, content);
    this.write('server.properties', Buffer.concat([Buffer.from(files['server.properties'] ?? ''), this.#properties()]));
    if (probe) this.write('plugins/probe.so', readFileSync(join(dirname(binary), '../test-plugins/probe.so')));
    const uuidOf = (name) => (online ? this.sessions.profile(name).id : offlineUuid(name));
    const operator = (name) => ({ uuid: uuidOf(name), name, level: 4, bypassesPlayerLimit: false });
    if (ops) this.write('ops.json', ops.map(operator));
    if (this.database && (ops || LISTS.some((list) => list in files))) this.runOnce('--copy-to-database');
    return this;
  }

  /** Runs the program on this folder with a flag that ends it, and returns its output. Throws if it fails. */
  runOnce(flag) {
    return execFileSync(binary, ['--dir', this.dir, flag], { env: this.#environment(), encoding: 'utf8' });
  }

  read(path) {
    return readFileSync(join(this.dir, path), 'utf8');
  }

  exists(path) {
    return existsSync(join(this.dir, path));
  }

  write(path, content) {
    const file = join(this.dir, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  }

  /** Leaves the lines of the start unread in `log`. */
  async start() {
    const { lines } = this.#launch();
    await this.#scope.wait(() => lines.some((line) => line.includes('Done (')), () => `the start${this.#tail()}`);
    this.port = Number(lines.map((line) => /Listening on \S+:(\d+)/.exec(line)).find(Boolean)?.[1]);
    assert(this.port, `the server did not say where it listens${this.#tail()}`);
    return this;
  }

  async restart() {
    await this.stop();
    return this.start();
  }

  async failToStart() {
    const { lines } = this.#launch();
    const { code, signal } = await this.expectExit();
    assert(signal === null && code !== 0, `the start ended with ${signal ?? code}${this.#tail()}`);
    return { code, lines };
  }

  send(line) {
    this.#process.stdin.write(`${line}\n`);
  }

  /** Sends a console command and returns the first later log line that matches. */
  run(line, answer, options) {
    this.log.skip();
    this.send(line);
    return this.log.next(answer, options);
  }

  closeStdin() {
    this.#process.stdin.end();
  }

  /** A death by a signal fails the test, unless it is `options.signal`. */
  expectExit(options) {
    const run = this.#run;
    run.mayExit = true;
    run.signal = options?.signal ?? run.signal;
    for (const bot of this.#bots) bot.expectEnd();
    return this.#scope.wait(() => run.exit, () => `the server to exit${this.#tail()}`, options);
  }

  async stop() {
    const exit = this.expectExit();
    this.send('stop');
    assert.deepEqual(await exit, { code: 0, signal: null }, `stop did not end the server cleanly${this.#tail()}`);
    return exit;
  }

  signal(name) {
    this.#run.signal = name;
    const exit = this.expectExit();
    this.#process.kill(name);
    return exit;
  }

  kill() {
    return this.signal('SIGKILL');
  }

  /** Halts the process until `thaw`, as a paused machine would. */
  freeze() {
    this.#process.kill('SIGSTOP');
  }

  thaw() {
    this.#process.kill('SIGCONT');
  }

  connect(name, options = {}) {
    const bot = new Bot(this.#scope, name, { port: this.port, sessions: this.sessions, ...options });
    this.#bots.push(bot);
    return bot;
  }

  async join(name, options) {
    const bot = this.connect(name, options);
    await bot.untilLoaded();
    return bot;
  }

  async refused(name, options = {}) {
    const bot = this.connect(name, options);
    bot.expectEnd();
    await bot.until(() => bot.state === 'play' || !bot.connected, 'a refusal', options);
    assert.notEqual(bot.state, 'play', `${name} was let in`);
    return bot.kicked();
  }

  raw() {
    return RawClient.open(this.#scope, this.port);
  }

  async status(protocol = versions[0]) {
    return (await this.raw()).status(protocol);
  }

  proxy(options) {
    return startProxy(this.#scope, this.port, options);
  }

  #properties() {
    const { properties, online = false } = this.#options;
    // Without the compass, a hub inventory holds only what a test has put there.
    const all = {
      'server-ip': LOOPBACK, 'server-port': 0, 'online-mode': online, workers: 2, 'hub-compass': false, ...properties,
    };
    // A server that is killed and started again has to wait for its own leases.
    const shared = { 'database-url': this.database?.url, 'database-lease-seconds': 2 };
    if (this.database) Object.assign(all, shared, properties);
    all['session-server'] ??= this.sessions.url;
    const lines = Object.entries(all).filter(([, value]) => value !== null).map(([key, value]) => `${key}=${value}\n`);
    return Buffer.from((this.#options.files?.['server.properties'] ? '\n' : '') + lines.join(''));
  }

  #environment() {
    // A proxy setting would send the session server's requests off loopback.
    const inherited = Object.entries(process.env).filter(([key]) => !/_proxy$/i.test(key));
    const trust = this.#options.https === true ? { SSL_CERT_FILE: this.sessions.certificateFile } : {};
    return { ...Object.fromEntries(inherited), ...trust, ...this.#options.env };
  }

  /** Leaves the server's output unread while `action` runs. */
  async whileUnread(action) {
    this.#process.stdout.pause();
    try {
      await action();
    } finally {
      this.#process.stdout.resume();
    }
  }

  #launch() {
    assert(!this.running, 'the server is already running');
    const run = (this.#run = { lines: [], mayExit: false, signal: null, exit: null });
    const { program = binary, args = [] } = this.#options;
    const child = spawn(program, ['--dir', this.dir, ...args], { env: this.#environment() });
    this.#process = child;
    child.on('error', (error) => this.#scope.fail(error));
    // A write that finds the server gone is reported as its exit.
    child.stdin.on('error', () => child.stdin.destroy());
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        if (process.env.RAMPART_LOG) console.log(line);
        run.lines.push(line);
        this.log.push(line);
        this.#scope.wake();
      });
    }
    run.closed = new Promise((done) => child.on('close', (code, signal) => {
      run.exit = { code, signal };
      const expected = run.mayExit && (signal === null || signal === run.signal);
      if (!expected) this.#scope.fail(new Error(`the server ended with ${signal ?? code}${this.#tail()}`));
      this.#scope.wake();
      done();
    }));
    return run;
  }

  #tail() {
    return `; its log ends:${this.#run.lines.slice(-LOG_TAIL_LINES).map((line) => `\n    ${line}`).join('')}`;
  }

  /** Every test also shows that the server stops cleanly after whatever it did. */
  async #close() {
    if (!this.running) return;
    this.thaw();
    try {
      if (!this.#scope.failure) assert.equal((await this.signal('SIGTERM')).code, 0, `an unclean stop${this.#tail()}`);
    } finally {
      Object.assign(this.#run, { mayExit: true, signal: 'SIGKILL' });
      this.#process.kill('SIGKILL');
      await this.#run.closed;
    }
  }
}

/** A server's folder and mock session server, cleaned up after the test. The options are in README.md. */
export const prepareServer = (t, options = {}) => new Server(scopeOf(t), options).prepare();

export const startServer = async (t, options) => (await prepareServer(t, options)).start();

export const failToStart = async (t, options) => (await prepareServer(t, options)).failToStart();
