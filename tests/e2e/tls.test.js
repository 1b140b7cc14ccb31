import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import https from 'node:https';
import net from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';
import tls from 'node:tls';
import { fileURLToPath } from 'node:url';

import { newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { makeCertificate } from './support/certificates.js';
import { within } from './support/deadline.js';
import { gather, greet, raceOnce, startRace } from './support/player.js';
import { launch, runProgram, startServer, temporaryFolder, untilMatch } from './support/server.js';

const flagsFor = ({ cert, key }) => ['--tls-cert', cert, '--tls-key', key];

async function startTlsServer(t, files = makeCertificate(t), args = []) {
  const server = await startServer(t, { args: [...flagsFor(files), ...args] });
  return { ...server, ca: readFileSync(files.cert) };
}

async function get(server, path, headers = {}) {
  const [reply] = await within(once(https.get(server.url + path, { ca: server.ca, headers }), 'response'), path);
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}

async function shakeHands(t, server, options = {}) {
  const socket = tls.connect({ host: '127.0.0.1', port: server.port, rejectUnauthorized: false, ...options });
  // The server may be killed first when the test ends.
  socket.on('error', () => {});
  t.after(() => socket.destroy());
  await within(once(socket, 'secureConnect'), 'a handshake');
  return socket;
}

const servedBy = async (t, server) => (await shakeHands(t, server)).getPeerCertificate().fingerprint256;
const fingerprintOf = ({ cert }) => new X509Certificate(readFileSync(cert)).fingerprint256;

function textFile(t, text) {
  const file = join(temporaryFolder(t), 'file.pem');
  writeFileSync(file, text);
  return file;
}

test('one process serves a race, its replay and the large files over TLS', async (t) => {
  const [server, plain] = await Promise.all([startTlsServer(t), startServer(t)]);
  assert.match(server.url, /^https:/);
  const red = await greet(t, server, 'Red');
  const [{ replay, score }] = await raceOnce(red, await greet(t, server, 'Blue'));
  assert.equal(JSON.parse((await get(server, `/api/v1/replays/${replay}`)).body).score, score);
  assert.match(JSON.parse((await get(server, '/api/v1/invitations/ACEFH')).body).url, /^https:/);

  const expected = Buffer.from(await (await fetch(`${plain.url}/api/v1/openapi.json`)).arrayBuffer());
  assert.ok(expected.length > 16_384, 'It takes several TLS records.');
  assert.ok((await get(server, '/api/v1/openapi.json')).body.equals(expected));

  red.socket.close(1000);
  assert.equal(await red.closed(), 1000);
  assert.equal((await server.stop()).status, 0);
});

test('a browser loads the game and plays over TLS', async (t) => {
  const server = await startTlsServer(t);
  const code = await gather(await greet(t, server, 'Host'));
  const friend = await newVisitor(await startBrowser(t), SCREENS.desktop, { ignoreHTTPSErrors: true });
  const tab = await friend.open(`${server.url}/r/${code}`);
  await tab.enterAs('Web');
  await tab.shows(new RegExp(`${code} - Lobby`));
  friend.assertQuiet();
});

test('a renewal is picked up with no restart, and a bad one leaves the old certificate in use', async (t) => {
  const [live, second, third] = [makeCertificate(t), makeCertificate(t, { newKey: ['rsa:2048'] }), makeCertificate(t, { days: 50 })];
  const first = fingerprintOf(live);
  const server = await startTlsServer(t, live);
  const red = await greet(t, server, 'Red');

  copyFileSync(second.cert, live.cert);
  await server.logs(/key.pem for TLS: it is not the key of the certificate\. The old certificate stays in use/);
  assert.equal(await servedBy(t, server), first);
  copyFileSync(second.key, live.key);
  await server.logs(/Using the new certificate/);
  assert.equal(await servedBy(t, server), fingerprintOf(second));

  // As certbot and Kubernetes do it, and to files that are older.
  for (const file of ['cert', 'key']) {
    symlinkSync(third[file], `${live[file]}.new`);
    renameSync(`${live[file]}.new`, live[file]);
  }
  await server.logs(/(Using the new certificate[^]*){2}/);
  assert.equal(await servedBy(t, server), fingerprintOf(third));
  const { body } = await get({ ...server, ca: readFileSync(third.cert) }, '/metrics');
  const expiry = /^arcade_certificate_expiry_timestamp_seconds (\S+)/m.exec(body)[1];
  assert.equal(expiry * 1000, Date.parse(new X509Certificate(readFileSync(third.cert)).validTo));
  assert.equal((await raceOnce(red)).length, 1);
});

test('a server does not start on files that it cannot use, and says why', async (t) => {
  const { cert, key } = makeCertificate(t);
  const openssl = (...args) => textFile(t, execFileSync('openssl', args, { stdio: ['ignore', 'pipe', 'ignore'] }));
  const cases = [
    [['--tls-cert', cert], /must be given together/],
    [flagsFor({ cert: `${cert}.gone`, key }), /cert.pem.gone for TLS: No such file/],
    [flagsFor({ cert: temporaryFolder(t), key }), /it is not a file/],
    [flagsFor({ cert: key, key: cert }), /key.pem for TLS: it holds no usable certificate/],
    [flagsFor({ cert: openssl('x509', '-in', cert, '-outform', 'DER'), key }), /no usable certificate in PEM form/],
    [flagsFor({ cert: openssl('x509', '-in', cert, '-key', key, '-days', '-1'), key }), /has expired/],
    [flagsFor({ cert, key: openssl('pkey', '-in', key, '-aes128', '-passout', 'pass:secret') }), /needs a passphrase/],
    [flagsFor({ cert, key: makeCertificate(t).key }), /not the key of the certificate/],
  ];
  for (const [flags, cause] of cases) {
    const { status, stderr } = await runProgram(t, 'arcade-server', '--port', '0', '--data-dir', temporaryFolder(t), ...flags);
    assert.notEqual(status, 0);
    assert.match(stderr, cause);
  }
});

test('the files may be saved as on Windows, or as one', async (t) => {
  const files = makeCertificate(t);
  const both = [files.key, files.cert].map((file) => readFileSync(file, 'utf8')).join('\n');
  const file = textFile(t, `\uFEFF${both.replaceAll('\n', '\r\n')}`);
  assert.equal(await servedBy(t, await startTlsServer(t, { cert: file, key: file })), fingerprintOf(files));
});

test('plain HTTP, old TLS and noise are refused, and a race goes on through a burst of handshakes', async (t) => {
  const server = await startTlsServer(t);
  const red = await greet(t, server, 'Red');
  await gather(red);
  await startRace(red);

  const plain = await fetch(server.url.replace('https', 'http'));
  assert.equal(plain.status, 400);
  assert.match(await plain.text(), /begins with https:/);
  const old = { minVersion: 'TLSv1', maxVersion: 'TLSv1.1', ciphers: 'DEFAULT@SECLEVEL=0' };
  await assert.rejects(shakeHands(t, server, old), /protocol version/);
  assert.equal((await shakeHands(t, server, { maxVersion: 'TLSv1.2' })).getProtocol(), 'TLSv1.2');
  const noise = net.connect(server.port, '127.0.0.1').on('error', () => {});
  noise.resume().write(Buffer.alloc(100, 0xab));
  await within(new Promise((closed) => noise.on('close', closed)), 'the socket to close');
  await Promise.all(Array.from({ length: 200 }, () => shakeHands(t, server)));

  assert.equal((await red.next('results')).standings.length, 1);
  assert.match(String((await get(server, '/metrics')).body), /^arcade_refusals_total\{reason="bad_handshake"\} 3$/m);
});

test('a connection may update its keys, but is closed if it does nothing else', async (t) => {
  const server = await startTlsServer(t);
  const { child, output, ended } = launch(t, 'openssl', ['s_client', '-connect', `127.0.0.1:${server.port}`, '-crlf'], { stdio: 'pipe' });
  child.stdin.on('error', () => {});
  let updates = 0;
  /** False once the connection has gone. */
  async function update() {
    child.stdin.write('k\n');
    const done = untilMatch(child.stderr, () => output.stderr, new RegExp(`(KEYUPDATE\\s+){${++updates}}`), 'a key update');
    return Promise.race([done.then(() => true, () => false), ended.then(() => false)]);
  }
  await update();
  await update();
  child.stdin.write('GET /healthz HTTP/1.1\nHost: localhost\n\n');
  await untilMatch(child.stdout, () => output.stdout, /HTTP\/1.1 200/, 'a reply');
  while (updates < 2000 && (await update()));
  assert.ok(updates < 2000, 'It is still open.');
});

test("the image's health check works with TLS and without", async (t) => {
  const script = fileURLToPath(new URL('../../docker/healthcheck', import.meta.url));
  const check = async ({ port }, env) => (await launch(t, 'bash', [script], { env: { ARCADE_PORT: port, ...env } }).ended).status;
  const [secure, plain] = await Promise.all([startTlsServer(t), startServer(t)]);
  assert.equal(await check(secure, { ARCADE_TLS_CERT: 'cert.pem' }), 0);
  assert.equal(await check(plain, {}), 0);
  await secure.stop();
  assert.notEqual(await check(secure, { ARCADE_TLS_CERT: 'cert.pem' }), 0);
});
