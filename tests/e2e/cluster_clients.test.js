// The browser, the desktop client and the bot, on a server with two nodes and a password.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newVisitor, startBrowser } from './support/browser.js';
import { enter, startCluster } from './support/cluster.js';
import { until, within } from './support/deadline.js';
import { startPostgres } from './support/postgres.js';
import { comeBack, resumed } from './support/restarts.js';
import { launch, programPath, startServer } from './support/server.js';
import { openWindow, startDisplay } from './support/window.js';

const password = 'open sesame';

test('each client follows a redirect, and races on when its node is killed', async (t) => {
  const { caddy, nodes } = await startCluster(t, { args: ['--password', password] });
  const [one, two] = nodes;
  const env = { SSL_CERT_FILE: caddy.authorityFile };
  const host = await enter(t, one.front, 'Host', ['create', { game: 'runner', mode: 'sprint' }], { password });
  const { code } = host.room;
  const joining = ['--server', two.front.url, '--join', code];

  const desktop = await openWindow(t, await startDisplay(t), [...joining, '--name', 'Desk'], { env });
  await desktop.shows(/Password/);
  await desktop.type(password);
  await desktop.press('Return');
  await desktop.shows(new RegExp(`${code} - Lobby`));

  const visitor = await newVisitor(await startBrowser(t), undefined, { ignoreHTTPSErrors: true });
  const tab = await visitor.open(`${two.front.url}/r/${code}`);
  await tab.getByLabel('Password').fill(password);
  await tab.keyboard.press('Enter');
  await tab.getByRole('heading', { name: 'Race Host' }).waitFor();
  await tab.enterAs('Web');
  await tab.shows(new RegExp(`${code} - Lobby`));

  const bot = launch(t, programPath('arcade-bot'), [...joining, '--races', '1', '--skill', 'easy'], {
    env: { ...env, ARCADE_PASSWORD: password },
  });
  await host.next('room', ({ players }) => players.length === 4);
  host.send('ready', { ready: true });
  await Promise.all([tab.keyboard.press('Enter'), desktop.press('Return')]);
  const { lanes } = await host.next('start');
  assert.deepEqual(lanes.map(({ name }) => name), ['Host', 'Desk', 'Web', 'Bot']);
  await Promise.all([tab.shows(/Racing|Watching/), desktop.shows(/Racing|Watching/)]);
  visitor.assertQuiet();
  assert.equal(await two.metric('arcade_redirects_total'), 3);

  await host.next('state', ({ tick }) => tick > 180);
  await one.stop('SIGKILL');
  const back = await comeBack(t, two.front, host, { password });
  await resumed(back);
  await back.next('room', ({ players }) => players.every(({ connected }) => connected));
  await Promise.all([tab.shows(/Racing/), desktop.shows(/Racing/)]);
  back.send('stop_race');
  await Promise.all([tab.shows(/Results/), desktop.shows(/Results/)]);
  assert.equal((await within(bot.ended, 'the bot to end')).status, 0);
});

test('with no proxy and no --node-url, a page follows a redirect to another port', async (t) => {
  const { url } = await startPostgres(t);
  const [one, two] = await Promise.all([1, 2].map(() => startServer(t, { args: ['--database', url] })));
  await until(async () => (await two.metric('arcade_nodes')) === 2, 'the nodes to see each other');
  const { room } = await enter(t, one, 'Host', ['create', { game: 'runner' }]);

  const visitor = await newVisitor(await startBrowser(t));
  const tab = await visitor.open(`${two.url}/r/${room.code}`);
  await tab.enterAs('Web');
  await tab.shows(new RegExp(`${room.code} - Lobby`));
  visitor.assertQuiet();
});
