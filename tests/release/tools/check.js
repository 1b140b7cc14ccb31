// Run by scripts/check-release, which names a release's programs in ARCADE_RELEASE_BIN.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { gather, greet, raceOnce, startRace } from '../../e2e/support/player.js';
import { startPostgres } from '../../e2e/support/postgres.js';
import { comeBack, startAgain } from '../../e2e/support/restarts.js';
import { jumpRows } from '../../e2e/support/runner.js';
import { startServer, temporaryFolder, withCleanUp } from '../../e2e/support/server.js';
import { startDisplay } from '../../e2e/support/window.js';
import { assertSameAnswers, collectAnswers } from './answers.js';
import { modesOf, outputOf, runAdmin, startBot, startDesktop, startProgram } from './programs.js';

const RELEASED = { label: 'the released', binDir: process.env.ARCADE_RELEASE_BIN };
const TODAYS = { label: "today's", binDir: undefined };
assert.ok(RELEASED.binDir, 'Run this through scripts/check-release.');

const RACE_TICKS = 600;
/** The longest of these waits for a bot to finish a sprint. */
const PATIENCE = { timeout: 240_000 };
const releasedModes = await withCleanUp(async (t) => modesOf(await startServer(t, RELEASED)));

/** A bot prints the server's result, and then what its own rules make of the same inputs. */
function assertAgreesWithServer(report) {
  assert.match(report, /^Place \d+: (\w+ on tick \d+ with score \d+)\. Offline: \1\./);
}

/** A second person keeps the bot in the room when its rival leaves. */
async function raceBot(t, binDir, server, { game, mode }) {
  const [rival, sitter] = [await greet(t, server, 'Rival'), await greet(t, server, 'Sitter')];
  const code = await gather(rival, sitter);
  rival.send('configure', { game, mode });
  await rival.next('room', (room) => room.game === game && room.mode === mode);
  const bot = startBot(t, binDir, server, code);
  await rival.next('room', ({ players }) => players.some(({ ready }) => ready));
  rival.send('begin');
  await rival.next(['state', 'results'], ({ type, tick }) => type === 'results' || tick >= RACE_TICKS);
  rival.send('leave');
  assertAgreesWithServer(await outputOf(bot));
  assert.equal(bot.output.stderr, '');
}

/** With no person in the race, the bot runs to the finish line. */
async function finishSprint(t, binDir, server) {
  const host = await greet(t, server, 'Host', { bot: true });
  host.send('create', { game: 'runner', mode: 'sprint' });
  const { code } = await host.next('room');
  const bot = startBot(t, binDir, server, code);
  await host.next('room', ({ players }) => players.length === 2);
  host.send('join', { code, watch: true });
  const report = await outputOf(bot);
  assertAgreesWithServer(report);
  assert.match(report, /finished/);
}

for (const [client, host] of [[RELEASED, TODAYS], [TODAYS, RELEASED]]) {
  describe(`on ${host.label} server`, { concurrency: true }, () => {
    test(`${client.label} bot races every released game and mode`, PATIENCE, async (t) => {
      const server = await startServer(t, host);
      const races = releasedModes.map((it) => raceBot(t, client.binDir, server, it));
      await Promise.all([...races, finishSprint(t, client.binDir, server)]);
    });

    test(`${client.label} desktop client hosts the other version's bot, twice`, PATIENCE, async (t) => {
      const server = await startServer(t, host);
      const flags = ['--server', server.url, '--name', 'Zoë', '--create', 'flappy'];
      const desktop = await startDesktop(t, client.binDir, await startDisplay(t), flags);
      const [, code] = await desktop.shows(/- (\w+) - Lobby/);
      const watcher = await greet(t, server, 'Watcher');
      watcher.send('join', { code, watch: true });
      const bot = startBot(t, host.binDir, server, code, { races: 2 });
      await watcher.next('room', ({ players }) => players.length === 2);

      for (const race of [1, 2]) {
        await desktop.press('Return');
        await desktop.shows(/Racing/);
        await desktop.press('space');
        await desktop.shows(/Results/);
        const { standings } = await watcher.next('results', (results) => results.race === race);
        const { replay } = standings.find(({ name }) => name === 'Zoë');
        assert.equal((await server.request(`/api/v1/replays/${replay}`)).body.inputs.length, 1);
        const url = `${server.url}/api/v1/replays/${replay}`;
        await outputOf(startProgram(t, client.binDir, 'arcade-replay', ['verify', url]));
      }
      assertAgreesWithServer(await outputOf(bot));
      assert.equal(desktop.output.stderr, '', 'The client showed a warning.');
    });
  });
}

test("the released bot gets its seat back from today's server after a restart, and its true result", PATIENCE, async (t) => {
  let server = await startServer(t, { args: ['--drain-seconds', '0'] });
  let host = await greet(t, server, 'Host');
  host.send('create', { game: 'runner', mode: 'sprint' });
  const bot = startBot(t, RELEASED.binDir, server, (await host.next('room')).code);
  await host.next('room', ({ players }) => players[1]?.ready);
  await startRace(host);
  for (const [signal, pastTick] of [['SIGTERM', 240], ['SIGKILL', 720]]) {
    await host.next('state', ({ tick }) => tick > pastTick);
    await server.stop(signal);
    server = await startAgain(t, server);
    host = await comeBack(t, server, host);
  }
  await host.next('state', ({ tick }) => tick > 1200);
  host.send('stop_race');
  const { score, ticks, replay } = (await host.next('results')).standings.find((it) => it.bot);
  assert.match(await outputOf(bot), new RegExp(`stopped on tick ${ticks} with score ${score}\\.`));
  const { inputs } = (await server.request(`/api/v1/replays/${replay}`)).body;
  assert.ok(inputs.some(({ tick }) => tick > 900), 'It played on after the restarts.');
});

describe("today's server opens what the released one has just written", { concurrency: true }, () => {
  for (const engine of ['SQLite', 'PostgreSQL']) {
    test(`in ${engine}`, PATIENCE, async (t) => {
      const dataDir = temporaryFolder(t);
      const args = engine === 'SQLite' ? [] : ['--database', (await startPostgres(t)).url];
      const released = await startServer(t, { ...RELEASED, dataDir, args });
      const players = [await greet(t, released, 'Zoë'), await greet(t, released, '민준')];
      jumpRows(players[0], 1);
      await raceOnce(...players);
      const answers = await collectAnswers(released, players.map(({ id }) => id));
      // As in a crash, so that SQLite's write-ahead log is left behind too.
      await released.stop('SIGKILL');

      const server = await startServer(t, { dataDir, args });
      await assertSameAnswers(server, answers);
      const returning = await greet(t, server, 'Zoë', { token: players[0].token });
      await raceOnce(returning);
      assert.equal((await server.request(`/api/v1/players/${players[0].id}`)).body.recent.length, 2);
      await runAdmin(t, TODAYS.binDir, '--data-dir', dataDir, ...args, 'verify');
    });
  }
});
