// Certificates for a test's own servers.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

import { temporaryFolder } from './server.js';

export const ELLIPTIC_KEY = ['ec', '-pkeyopt', 'ec_paramgen_curve:P-256'];

/** A self-signed certificate for `names`, and its key. Returns the paths of the two files. */
export function makeCertificate(t, { newKey = ELLIPTIC_KEY, names = 'DNS:localhost,IP:127.0.0.1', days = 1 } = {}) {
  const folder = temporaryFolder(t);
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request = ['req', '-x509', '-newkey', ...newKey, '-nodes', '-days', String(days), '-subj', '/CN=localhost'];
  const files = ['-addext', `subjectAltName=${names}`, '-keyout', key, '-out', cert];
  execFileSync('openssl', [...request, ...files], { stdio: 'ignore' });
  return { key, cert };
}
