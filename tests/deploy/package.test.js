// Run by scripts/check-deploy, once the clone that was built has been deleted.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertWholeServer } from '../e2e/support/installed.js';
import { gather, greet } from '../e2e/support/player.js';
import { startServer, temporaryFolder } from '../e2e/support/server.js';
import { openWindow, startDisplay } from '../e2e/support/window.js';
import { buildah, confine, confineServer } from './containers.js';

test('what cmake --install leaves needs no checkout', async (t) => {
  process.chdir('/');
  const server = await startServer(t);
  await assertWholeServer(t, server.url);
  const window = await openWindow(t, await startDisplay(t), ['--server', server.url, '--name', '빨강', '--create', 'swing']);
  await window.shows(/Lobby/);
});

test('the package brings all that it needs to a bare Debian', async (t) => {
  const container = buildah('from', '--pull-never', 'localhost/base');
  const inside = (script) => buildah('run', '--env=DEBIAN_FRONTEND=noninteractive', container, '--', 'sh', '-ec', script);
  const install = 'apt-get install --yes --no-install-recommends';
  buildah('copy', container, process.env.ARCADE_DEB, '/arcade.deb');
  inside(`apt-get update; ${install} /arcade.deb`);

  const root = buildah('mount', container);
  const display = await startDisplay(t);
  const settings = { volume: [temporaryFolder(t), '/mnt'], user: '0:0', env: { ...display.env, XDG_CONFIG_HOME: '/mnt' } };
  const server = await confineServer(t, root, settings, ['arcade-server', '--port', '0', '--data-dir', '/mnt/scores']);
  await assertWholeServer(t, server.url);

  const host = await greet(t, { webSocketUrl: `ws://127.0.0.1:${server.port}/ws` }, 'Host');
  const flags = ['--server', server.url, '--name', 'Desk', '--join', await gather(host)];
  const client = confine(t, root, settings, ['arcade-client', ...flags]);
  const ended = client.ended.then(({ stderr }) => assert.fail(`The client ended: ${stderr}`));
  await Promise.race([host.next('room', ({ players }) => players.length === 2), ended]);
  await server.stop();

  // Last, so that its own dependencies hide none that the package lacks.
  inside(`${install} systemd`);
  assert.equal(inside('systemd-analyze verify /usr/lib/systemd/system/arcade-server.service 2>&1'), '');
});
