import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createServer } from 'node:tls';

import { makeCertificate } from './support/certificates.js';
import { forward } from './support/proxy.js';
import { startServer } from './support/server.js';
import { openWindow, startDisplay } from './support/window.js';

test('wss on any port checks the certificate, and sends the bare host name', async (t) => {
  const { key, cert } = makeCertificate(t, { newKey: ['ed25519'], names: 'DNS:localhost' });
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
  // The lobby may already have asked for its invitation, on a second connection.
  assert.deepEqual([...new Set(namesAskedFor)], ['localhost']);
});
