import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';

import { assertWholeServer } from './support/installed.js';
import { launch, listeningUrl, programPath, temporaryFolder } from './support/server.js';

const run = async (program, ...args) => (await promisify(execFile)(program, args)).stdout;

test('the Debian package has every program, and its server runs from anywhere', async (t) => {
  const folder = temporaryFolder(t);
  await run('cpack', '--config', programPath('../CPackConfig.cmake'), '-B', folder);
  const deb = join(folder, readdirSync(folder).find((name) => name.endsWith('.deb')));
  assert.match(await run('dpkg-deb', '--field', deb, 'Depends'), /libsoci-postgresql/);
  await run('dpkg-deb', '--extract', deb, folder);

  const programs = ['admin', 'bot', 'client', 'replay', 'server'].map((name) => `arcade-${name}`);
  assert.deepEqual(readdirSync(join(folder, 'usr/bin')), programs);
  assert.deepEqual(readdirSync(join(folder, 'usr/lib/systemd/system')), ['arcade-server.service']);
  assert.equal(await run('desktop-file-validate', join(folder, 'usr/share/applications/arcade.desktop')), '');

  const server = launch(t, join(folder, 'usr/bin/arcade-server'), ['--port', '0'], { cwd: temporaryFolder(t) });
  await assertWholeServer(t, await listeningUrl(server));
});
