// Run by scripts/check-image. `buildah run` ignores an image's entrypoint and health check, so
// they are read from the image and run by hand.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import test from 'node:test';

import { within } from '../e2e/support/deadline.js';
import { gather, greet, startRace } from '../e2e/support/player.js';
import { jumpRows } from '../e2e/support/runner.js';
import { launch, listeningUrl } from '../e2e/support/server.js';

const buildah = (...args) => execFileSync('buildah', args, { encoding: 'utf8' }).trim();

const image = process.env.ARCADE_IMAGE;
const { config } = JSON.parse(buildah('inspect', '--type', 'image', image)).Docker;
const container = buildah('from', '--pull-never', image);

const runArgs = (port, command) => ['run', `--env=ARCADE_PORT=${port}`, container, '--', ...command];

function isHealthy(port) {
  const [form, ...command] = config.Healthcheck.Test;
  assert.equal(form, 'CMD');
  return spawnSync('buildah', runArgs(port, command)).status === 0;
}

/** buildah runs the entrypoint a few processes down, and does not pass signals on. */
function innermost(pid) {
  const [child] = spawnSync('pgrep', ['-P', pid], { encoding: 'utf8' }).stdout.split('\n');
  return child ? innermost(Number(child)) : pid;
}

/** The container shares the machine's network, so the server takes whichever port is free. */
async function startEntrypoint(t) {
  const { child, output, ended } = launch(t, 'buildah', runArgs(0, config.Entrypoint));
  const { hostname, port } = new URL(await listeningUrl({ child, output, ended }));
  return {
    hostname,
    port,
    webSocketUrl: `ws://127.0.0.1:${port}/ws`,
    async board() {
      const reply = await fetch(`http://127.0.0.1:${port}/api/v1/leaderboards/runner`);
      return (await reply.json()).entries;
    },
    stop() {
      process.kill(innermost(child.pid), 'SIGTERM');
      return within(ended, 'the server to exit');
    },
  };
}

test('the image runs as a user other than root', () => {
  assert.match(buildah('run', container, '--', 'id', '-u'), /^[1-9]\d*$/);
});

test('the image serves a race, reports its health, and keeps scores in its volume', async (t) => {
  const server = await startEntrypoint(t);
  assert.equal(server.hostname, '0.0.0.0');
  assert.ok(isHealthy(server.port));

  const page = await (await fetch(`http://127.0.0.1:${server.port}/`)).text();
  const client = `http://127.0.0.1:${server.port}/${/static\/\w+/.exec(page)}/client/arcade.wasm`;
  assert.ok(WebAssembly.validate(await (await fetch(client)).arrayBuffer()));

  const red = await greet(t, server, 'Red');
  const blue = await greet(t, server, 'Blue');
  await gather(red, blue);
  jumpRows(blue, 1);
  await startRace(red, blue);
  const { standings } = await red.next('results');
  const nameAndScore = ({ name, score }) => ({ name, score });
  assert.equal(standings[0].name, 'Blue');

  assert.equal((await server.stop()).status, 0);
  assert.ok(!isHealthy(server.port));

  const [volume] = Object.keys(config.Volumes);
  assert.match(buildah('run', container, '--', 'ls', volume), /arcade\.sqlite3/);
  const restarted = await startEntrypoint(t);
  assert.deepEqual((await restarted.board()).map(nameAndScore), standings.map(nameAndScore));
  await restarted.stop();
});
