import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createServer } from 'node:tls';

import { forward } from './support/proxy.js';
import { startServer, temporaryFolder } from './support/server.js';
import { openWindow, startDisplay } from './support/window.js';

test('wss on any port checks the certificate, and sends the bare host name', async (t) => {
  const folder = temporaryFolder(t);
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request = 'req -x509 -newkey ed25519 -nodes -days 1 -subj /CN=localhost'.split(' ');
  const name = ['-addext', 'subjectAltName=DNS:localhost'];
  execFileSync('openssl', [...request, ...name, '-keyout', key, '-out', cert], { stdio: 'ignore' });

  const tls = createServer({ key: readFileSync(key), cert: readFileSync(cert) });
  const namesAskedFor = [];
  tls.on('secureConnection', ({ servername }) => namesAskedFor.push(servername));
  const port = await forward(t, tls, 'secureConnection', await startServer(t));
  const display = await startDisplay(t);
  const open = (host, env) => {
    const flags = ['--server', `wss://${host}:${port}`, '--name', 'Safe', '--create', 'runner'];
    return openWindow(t, display, flags, { env });
  };

  await (await open('localhost', {})).warns(/certificate is not trusted \(self-signed/);
  await (await open('127.0.0.1', { SSL_CERT_FILE: cert })).warns(/not trusted \(IP address mismatch/);
  await (await open('localhost', { SSL_CERT_FILE: cert })).shows(/Lobby/);
  assert.deepEqual(namesAskedFor, ['localhost']);
});
