// Starts the real arcade-server for one test, and cleans up after it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

import { TIMEOUT_MS, within } from './deadline.js';

const defaultBinDir = fileURLToPath(new URL('../../../build/bin', import.meta.url));

/**
 * One of this checkout's programs, or with `binDir` one of a release's. ARCADE_TEST_SERVER names
 * another build of this checkout's server, such as one with sanitizers.
 */
export function programPath(name, binDir) {
  if (binDir) return resolve(binDir, name);
  if (name === 'arcade-server' && process.env.ARCADE_TEST_SERVER) return process.env.ARCADE_TEST_SERVER;
  return resolve(process.env.ARCADE_BIN_DIR ?? defaultBinDir, name);
}

/** Outside a test, gives `work` what these helpers need of one, and cleans up after it. */
export async function withCleanUp(work) {
  const cleanUps = [];
  try {
    return await work({ after: (cleanUp) => cleanUps.push(cleanUp) });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

// A test's hooks run oldest first, so its own would remove a folder while programs still write there.
const usedFolders = [];
process.once('exit', () => {
  for (const folder of usedFolders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** A new folder for one test. It is removed when this process exits. */
export function temporaryFolder(t, parent = tmpdir()) {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'arcade-test-'));
  t.after(() => usedFolders.push(folder));
  return folder;
}

/** For a program that cannot pick a port itself, or whose port must be known before it starts. */
export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/**
 * Runs the program at `path`, and kills it when the test ends. It inherits no ARCADE_ variable.
 * `ended` resolves to `{status, signal, stdout, stderr}`.
 */
export function launch(t, path, args, { env = {}, ...spawnOptions } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('ARCADE_'));
  const child = spawn(path, args, {
    env: { ...Object.fromEntries(inherited), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    ...spawnOptions,
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, ...output }));
  t.after(() => {
    child.kill('SIGKILL');
    return ended;
  });
  return { child, output, ended };
}

/** Runs one of the programs to its end. Resolves to `{status, signal, stdout, stderr}`. */
export function runProgram(t, name, ...args) {
  return within(launch(t, programPath(name), args).ended, `${name} to end`);
}

/** Resolves to the first match of `pattern` in what `read` gives, as `stream` adds to it. */
export async function untilMatch(stream, read, pattern, what) {
  // One deadline for all, since a program may go on saying other things.
  for (const deadline = Date.now() + TIMEOUT_MS; !pattern.test(read()); ) {
    await within(once(stream, 'data'), `${what} (now: ${read()})`, deadline - Date.now());
  }
  return pattern.exec(read());
}

/** Resolves to the first match of `pattern` in what a launched program prints. */
export const says = ({ child, output }, pattern) => untilMatch(child.stdout, () => output.stdout, pattern, String(pattern));

/** Resolves to the address that a launched server prints. */
export function listeningUrl({ child, output, ended }) {
  const listening = new Promise((found, fail) => {
    child.stdout.on('data', () => {
      const line = /listening on (\S+)\n/.exec(output.stdout);
      if (line) found(line[1]);
    });
    ended.then(({ stderr }) => fail(new Error(`The server did not start: ${stderr}`)), fail);
  });
  return within(listening, 'the server to listen');
}

/**
 * A server on a free loopback port, with its scores in a temporary folder. `port: null` or
 * `dataDir: null` leaves that flag out. `binDir` is as for `programPath`. `prefix` is a command
 * that runs the server in its own place, such as `nohup`.
 */
export async function startServer(t, options = {}) {
  const { port = 0, dataDir = temporaryFolder(t), args = [], env = {}, binDir, cwd, prefix = [] } = options;
  const flags = [
    ...(port === null ? [] : ['--port', String(port)]),
    ...(dataDir === null ? [] : ['--data-dir', dataDir]),
    ...args,
  ];
  const [program, ...words] = [...prefix, programPath('arcade-server', binDir), ...flags];
  const { child, output, ended } = launch(t, program, words, { env, cwd });
  const url = await listeningUrl({ child, output, ended });

  return {
    url,
    port: Number(new URL(url).port),
    webSocketUrl: `${url.replace('http', 'ws')}/ws`,
    dataDir,
    pid: child.pid,

    /** Resolves once the log has a match. */
    logs: (pattern) => untilMatch(child.stderr, () => output.stderr, pattern, `the log ${pattern}`),

    /** Resolves to `{status, headers, body}`, with a JSON body parsed. */
    async request(path, init) {
      const reply = await within(fetch(url + path, init), `a reply from ${path}`);
      const text = await reply.text();
      const isJson = text !== '' && reply.headers.get('content-type') === 'application/json';
      const body = isJson ? JSON.parse(text) : text;
      return { status: reply.status, headers: reply.headers, body };
    },

    /** Resolves to the value of a metric, which is named with its labels. */
    async metric(name) {
      const lines = (await (await within(fetch(`${url}/metrics`), 'metrics')).text()).split('\n');
      return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
    },

    /** Sends the signal at once, and resolves to `{status, signal, stdout, stderr}`. */
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return within(ended, 'the server to exit');
    },
  };
}
