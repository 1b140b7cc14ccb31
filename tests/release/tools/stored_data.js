// Has a release write its databases, replays and settings, by playing on its server.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { newVisitor, startBrowser } from '../../e2e/support/browser.js';
import { until } from '../../e2e/support/deadline.js';
import { gather, greet, raceOnce, startRace } from '../../e2e/support/player.js';
import { startPostgres } from '../../e2e/support/postgres.js';
import { jumpRows } from '../../e2e/support/runner.js';
import { startServer } from '../../e2e/support/server.js';
import { startDisplay } from '../../e2e/support/window.js';
import { assertSameAnswers, collectAnswers } from './answers.js';
import { playParty, saveRaces } from './party_data.js';
import { modesOf, outputOf, runAdmin, startBot, startDesktop, startProgram } from './programs.js';

const PASSWORD = 'open sesame';
const MS_PER_DAY = 86_400_000;
/** Long enough to finish a sprint or a rally. Other runs are stopped early, which keeps their replays small. */
const LOAD_SECONDS = { sprint: 80, rally: 80, other: 12 };
const NO_DRAIN = ['--drain-seconds', '0'];

/** Two ranked autopilots in every game and mode. */
async function playEveryMode(t, binDir, server) {
  const loads = (await modesOf(server)).map(({ game, mode }) => {
    const seconds = LOAD_SECONDS[mode] ?? LOAD_SECONDS.other;
    const flags = ['--server', server.url, '--game', game, '--mode', mode, '--seconds', seconds];
    return outputOf(startProgram(t, binDir, 'arcade-bot', [...flags, '--players', 2, '--as-people']));
  });
  await Promise.all(loads);
}

/** Resolves to the players, and to the daily courses that they were given. */
async function playAsPeople(t, binDir, server) {
  const names = { best: 'Zoë', renamed: 'Before', tied: '민준 🎮', quoted: 'O\'Neil "<b>\\', banned: 'Cheat', reset: 'Rude', forgotten: 'Gone' };
  const people = {};
  for (const [role, name] of Object.entries(names)) people[role] = await greet(t, server, name);
  const { best, renamed, tied, quoted, banned, forgotten } = people;

  // Those who never jump tie, and the player who is banned later leads the board.
  jumpRows(banned, 3);
  jumpRows(best, 2);
  const standings = await raceOnce(...Object.values(people));

  const raceIn = async (request, fields, host, ...guests) => {
    host.received.length = 0;
    host.send(request, fields);
    const { code } = await host.next('room', ({ phase }) => phase === 'lobby');
    for (const guest of guests) {
      guest.received.length = 0;
      guest.send('join', { code });
      await guest.next('room', (room) => room.code === code);
    }
    return (await startRace(host, ...guests))[0];
  };
  const dailySeeds = {};
  for (const game of ['runner', 'flappy']) {
    if (game === 'runner') jumpRows(tied, 1);
    dailySeeds[game] = (await raceIn('create', { game, course: 'daily' }, tied, best, renamed)).seed;
    await tied.next('results');
  }

  quoted.send('leave');
  await quoted.next('left');
  await raceIn('race_ghost', { replay: standings.find(({ id }) => id === best.id).replay }, quoted);
  await quoted.next('results');

  // One run is stopped because its player leaves, and a bot's because no person is left.
  people.bot = await greet(t, server, 'Program', { bot: true });
  jumpRows(people.bot, 5);
  await raceIn('create', { game: 'runner' }, best, people.bot);
  await best.next('state', ({ tick }) => tick >= 60);
  best.send('leave');
  await people.bot.next('results');

  renamed.send('rename', { name: 'Дарья' });
  renamed.name = (await renamed.next('renamed')).name;
  forgotten.send('forget');
  await forgotten.next('forgotten');
  await runAdmin(t, binDir, '--data-dir', server.dataDir, 'ban', banned.id);
  await runAdmin(t, binDir, '--data-dir', server.dataDir, 'reset-name', people.reset.id);
  people.reset.barredName = people.reset.name;
  people.reset.name = (await people.reset.next('renamed')).name;

  const facts = ({ id, token, name, barredName }) => ({ id, token, name, barredName });
  return { dailySeeds, players: Object.fromEntries(Object.entries(people).map(([role, it]) => [role, facts(it)])) };
}

/** Resolves to the browser's local storage after one race. */
async function playInBrowser(t, binDir, server) {
  const host = await greet(t, server, 'Host');
  const code = await gather(host);
  const visitor = await newVisitor(await startBrowser(t));
  const tab = await visitor.open(`${server.url}/r/${code}`);
  await tab.enterAs('Åsa');
  await tab.shows(/Lobby/);
  const bot = startBot(t, binDir, server, code);
  await host.next('room', ({ players }) => players.length === 3);
  await tab.keyboard.press('Enter');
  await startRace(host);
  await Promise.all([tab.shows(/Results/), outputOf(bot)]);
  host.send('create_group', { name: 'Browsers', with_room: true });
  await until(async () => (await tab.settings()).groups?.length > 0, 'the group');
  await tab.close({ runBeforeUnload: true });
  const [{ localStorage }] = (await visitor.context.storageState()).origins;
  await visitor.context.close();
  return Object.fromEntries(localStorage.map(({ name, value }) => [name, value]));
}

/** Resolves to the desktop client's settings file after one race, on a server with a password. */
async function playOnDesktop(t, binDir, server) {
  const display = await startDisplay(t);
  const desktop = await startDesktop(t, binDir, display, ['--server', server.url, '--name', 'Renée', '--create', 'flappy']);
  await until(async () => (await server.metric('arcade_refusals_total{reason="password_required"}')) > 0, 'a refusal');
  await desktop.shows(/Arcade/);
  await desktop.type(PASSWORD);
  await desktop.press('Return');
  await desktop.shows(/Lobby/);
  await desktop.press('m', 'Return');
  await desktop.shows(/Results/);
  return readFileSync(join(display.env.XDG_CONFIG_HOME, 'arcade', 'default.json'), 'utf8');
}

/** The release moves its data into PostgreSQL, where a node then saves its races. */
async function dumpPostgres(t, binDir, dataDir, answers, ghostReplay) {
  const { url } = await startPostgres(t);
  await runAdmin(t, binDir, '--data-dir', dataDir, '--database', url, 'move');
  const node = await startServer(t, { binDir, args: ['--database', url, ...NO_DRAIN] });
  await assertSameAnswers(node, answers);
  const races = await saveRaces(t, node, ghostReplay);
  return { races, dump: execFileSync('pg_dump', ['--no-owner', '--no-privileges', url], { maxBuffer: 2 ** 26 }) };
}

const longestRun = (answers, game, mode) =>
  Object.values(answers).map(({ body }) => body).filter((run) => run.inputs && run.game === game && run.mode === mode)
    .reduce((longest, run) => (run.ticks > longest.ticks ? run : longest));

/** Writes the longest run of each game and mode, byte for byte as the server sends it. */
async function saveReplays(server, answers, folder) {
  mkdirSync(folder);
  for (const { game, mode } of await modesOf(server)) {
    const reply = await fetch(`${server.url}/api/v1/replays/${longestRun(answers, game, mode).id}`);
    writeFileSync(join(folder, `${game}_${mode}.json`), await reply.text());
  }
}

export async function pinStoredData(t, binDir, folder) {
  const save = (name, content) => writeFileSync(join(folder, name), content);
  const startedAtMs = Date.now();
  const open = await startServer(t, { binDir });
  const [facts, groupIds] = await Promise.all([playAsPeople(t, binDir, open), playParty(t, open), playEveryMode(t, binDir, open)]);
  save('browser_storage.json', `${JSON.stringify(await playInBrowser(t, binDir, open), null, 2)}\n`);
  await open.stop();

  const { dataDir } = open;
  const locked = await startServer(t, { binDir, dataDir, args: ['--password', PASSWORD] });
  save('desktop_settings.json', await playOnDesktop(t, binDir, locked));
  await locked.stop();

  const server = await startServer(t, { binDir, dataDir, args: NO_DRAIN });
  const database = join(dataDir, 'arcade.sqlite3');
  // Bots and banned players are on no board, so the database is asked who there is.
  const players = (await runAdmin(t, binDir, '--data-dir', dataDir, 'find', '')).match(/^[0-9a-f]{16}/gm);
  const answers = await collectAnswers(server, [...players, facts.players.forgotten.id], groupIds);
  const lines = Object.entries(answers).map(([path, answer]) => `${JSON.stringify(path)}: ${JSON.stringify(answer)}`);
  save('answers.json', `{\n${lines.join(',\n')}\n}\n`);
  await saveReplays(server, answers, join(folder, 'replays'));
  const ghostReplay = longestRun(answers, 'runner', 'rally').id;
  const savedRaces = { SQLite: await saveRaces(t, server, ghostReplay) };

  assert.ok(!existsSync(`${database}-wal`), 'The server left part of its data in the write-ahead log.');
  copyFileSync(database, join(folder, 'arcade.sqlite3'));
  const { races, dump } = await dumpPostgres(t, binDir, dataDir, answers, ghostReplay);
  savedRaces.PostgreSQL = races;
  save('postgres.sql', dump);
  const pinnedAtMs = Date.now();
  assert.equal(Math.floor(pinnedAtMs / MS_PER_DAY), Math.floor(startedAtMs / MS_PER_DAY), 'Midnight UTC passed. Run this again.');
  save('facts.json', `${JSON.stringify({ pinnedAtMs, ...facts, savedRaces }, null, 2)}\n`);
}
