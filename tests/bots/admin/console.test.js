import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { gunzipSync } from 'node:zlib';
import { contentsOf, give, startQuickly } from '../server/helpers.js';
import { binary, prepareServer } from '../support/index.js';
import { scopeOf } from '../support/scope.js';

const [ESCAPE, UP, LEFT, TAB, BACKSPACE] = ['\x1b', '\x1b[A', '\x1b[D', '\t', '\x7f'];
const [CTRL_C, CTRL_D, CTRL_U] = ['\x03', '\x04', '\x15'];

/** Runs the server on a real terminal, and afterwards says whether that is as it was. */
const onTerminal = `
import os, pty, signal, subprocess, sys, termios
if sys.argv[1] == 'inside':
    signal.signal(signal.SIGINT, lambda *_: None)
    termios.tcsetwinsize(0, (24, 80))
    before = termios.tcgetattr(0)
    code = subprocess.call(sys.argv[2:])
    print('exit', code, 'restored', termios.tcgetattr(0) == before)
else:
    pty.spawn([sys.executable, '-c', sys.argv[1], 'inside', *sys.argv[2:]])`;

async function startOnTerminal(t, server) {
  const scope = scopeOf(t);
  const child = spawn('python3', ['-c', onTerminal, onTerminal, binary, '--dir', server.dir],
    { env: { PATH: process.env.PATH, TERM: 'xterm' } });
  const closed = once(child, 'close');
  scope.defer(() => child.kill() && closed);
  let unread = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    unread += text;
    scope.wake();
  });
  const type = async (keys, expected) => {
    child.stdin.write(keys);
    const match = await scope.wait(() => expected.exec(unread), () => `${expected} in ${JSON.stringify(unread)}`);
    unread = unread.slice(match.index + match[0].length);
    return match;
  };
  server.port = Number((await type('', /Listening on \S+:(\d+)[^]*Done \([^]*> /))[1]);
  return type;
}

test('on a terminal, lines are edited, completed and remembered, and the log keeps clear of them', async (t) => {
  const server = await prepareServer(t, { properties: { 'tick-rate': 200 } });
  let type = await startOnTerminal(t, server);
  await type(`say oláá${BACKSPACE}!${LEFT} 🏰\r`, /\[Server\] olá 🏰![^]*> /);
  await type(`${UP}?\r`, /\[Server\] olá 🏰!\?[^]*> /);
  await type(`whitel${TAB}li${TAB}\r`, /There are 0 whitelisted[^]*> /);
  await type(`ban${TAB}`, /ban {2}ban-ip {2}banlist/);
  await type(`${CTRL_U}${CTRL_D}msg al`, /msg al/);

  const alice = await server.join('Alice');
  await type('', new RegExp(`\\r${ESCAPE}\\[J\\[[^\\n]*Alice joined[^\\n]*\\n\\r?> msg al`));
  await type(`${TAB}hello\r`, /You whisper to Alice: hello[^]*> /);
  await alice.chat.next('Server whispers to you: hello');
  await alice.quit();
  await type(`version\r${CTRL_U}`, /running Rampart[^]*> /);
  await type(CTRL_C, /Stopped[^]*exit 0 restored True/);

  type = await startOnTerminal(t, server);
  await type(`${UP}\r`, /running Rampart[^]*> /);
  await type('stop\r', /Stopped[^]*exit 0 restored True/);
});

test('on a pipe there is no prompt, and when it closes the reader ends and the server goes on', async (t) => {
  const server = await startQuickly(t);
  const threads = () => Number(/Threads:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]);
  const alice = await server.join('Alice');
  await server.run('\r\n/list\r', /^\[[\d:]+ info\] There are 1 of/);
  await server.run('x'.repeat(40_000), /Ignored a console line/);
  const before = threads();
  server.closeStdin();
  for (let tries = 0; threads() === before && tries < 1000; tries++) await alice.sync();
  assert.equal(threads(), before - 1);
  await server.join('Bob');
  assert(!server.log.all.join().includes(ESCAPE));
});

test('a hang-up saves the players and stops the server, but not under nohup', async (t) => {
  const server = await startQuickly(t);
  await server.join('Alice');
  await give(server, 'Alice', 'diamond', 7);
  assert.deepEqual(await server.signal('SIGHUP'), { code: 0, signal: null });
  await server.start();
  assert.deepEqual(contentsOf(await server.join('Alice')), { 36: '7 diamond' });

  const program = join(server.dir, 'under-nohup');
  writeFileSync(program, `#!/bin/sh\nexec nohup '${binary}' "$@"\n`, { mode: 0o700 });
  const detached = await startQuickly(t, { program });
  process.kill(detached.pid, 'SIGHUP');
  await detached.join('Alice');
});

test('the log is kept in logs/, a start sets the last aside, and text cannot forge a line', async (t) => {
  const server = await startQuickly(t, { properties: { 'log-ips': false } });
  const alice = await server.join('Alice');
  alice.say('a\u009b31m\u2028[00:00:00 info] b\u202e');
  await server.log.next('<Alice> a\\x9b31m\\u2028[00:00:00 info] b\\u202e');
  await server.run(`say ${ESCAPE}[2J`, '[Server] \\x1b[2J');
  await server.restart();
  await server.stop();
  const [archive, ...others] = readdirSync(join(server.dir, 'logs')).sort();
  assert.match(archive, /^\d{4}-\d\d-\d\d-1\.log\.gz$/);
  assert.deepEqual(others, ['latest.log']);
  const earlier = gunzipSync(readFileSync(join(server.dir, 'logs', archive))).toString();
  assert.match(earlier, /^(\[\d{4}-\d\d-\d\d \d\d:\d\d:\d\d \w+\] \P{Cc}*\n)+$/u);
  assert.match(earlier, /Alice joined from a hidden address[^]*Stopped\n$/);
  assert.match(server.read('logs/latest.log'), /Done \(/);
  assert.doesNotMatch(server.read('logs/latest.log'), /Alice/);
});

test('output that nobody reads costs lines of the log, and stops no world', async (t) => {
  const server = await startQuickly(t, { ops: ['Alice'], properties: { 'tick-rate': 2000 } });
  const alice = await server.join('Alice');
  await server.whileUnread(async () => {
    // Far more than the pipe and the queue hold.
    for (let line = 0; line < 1500; line++) {
      alice.command(`say ${'x'.repeat(200)}`);
      await alice.sync();
    }
  });
  const hasCaughtUp = () => server.log.all.some((line) => /Dropped \d+ lines of the log/.test(line));
  for (let tries = 0; !hasCaughtUp() && tries < 1000; tries++) await alice.ask('say again', /again/);
  assert(hasCaughtUp());
});
