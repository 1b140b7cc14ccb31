// Settings as operators really write them.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { fileURLToPath } from 'node:url';

import { greet } from './support/player.js';
import { launch, programPath, runProgram, startServer, temporaryFolder } from './support/server.js';
import { databaseIn } from './support/sqlite.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

test('variables and flags with Windows line ends mean the same as clean ones', async (t) => {
  const folder = temporaryFolder(t);
  writeFileSync(join(folder, 'words'), 'rat\r\n');
  const env = {
    ARCADE_DATA_DIR: `${folder}/scores \r`,
    ARCADE_HOST: '127.0.0.1\r',
    ARCADE_PORT: '0\r',
    ARCADE_LOG_LEVEL: 'Debug \r',
    ARCADE_BLOCKED_WORDS: `${folder}/words\r`,
    ARCADE_NO_ADDRESS_LIMITS: '1\r',
    ARCADE_PASSWORD: '\r',
    ARCADE_DATABASE: '\r',
  };
  const server = await startServer(t, { port: null, dataDir: null, env, args: ['--keep-days', '7\r', '\r'] });
  await greet(t, server, 'Red');
  assert.deepEqual(readdirSync(folder), ['scores', 'words']);
  const { status, stderr } = await launch(t, programPath('arcade-admin'), ['bans\r'], { env }).ended;
  assert.deepEqual([status, stderr], [0, 'Nobody is banned.\n']);
});

test('a tilde that no shell has expanded means the home folder', async (t) => {
  const [home, cwd] = [temporaryFolder(t), temporaryFolder(t)];
  const options = { env: { HOME: home }, cwd };
  await startServer(t, { dataDir: null, args: ['--data-dir=~/scores'], ...options });
  await launch(t, programPath('arcade-admin'), ['--data-dir=~/scores', 'backup', '~/copy'], options).ended;
  assert.deepEqual([readdirSync(home), readdirSync(cwd)], [['copy', 'scores'], []]);

  for (const typed of ['$HOME/scores', '~nobody/scores', "'scores'"]) {
    await assert.rejects(startServer(t, { dataDir: typed, ...options }), /only a shell understands/);
  }
  assert.deepEqual(readdirSync(cwd), []);
});

test('scores in a folder with the literal name get a refusal that says what to rename', async (t) => {
  const folder = temporaryFolder(t);
  const [clean, literal] = [join(folder, 'scores'), join(folder, 'scores\r')];
  mkdirSync(literal);
  writeFileSync(databaseIn(literal), readFileSync(join(ROOT, 'tests/release/ea11c78/arcade.sqlite3')));
  const start = () => startServer(t, { dataDir: null, env: { ARCADE_DATA_DIR: literal } });
  await assert.rejects(start(), /means ".*scores", but there are scores in ".*scores\\r", so rename/);
  assert.ok(!existsSync(clean));

  renameSync(literal, clean);
  assert.notEqual((await (await start()).request('/api/v1/leaderboards/runner')).body.entries.length, 0);
});

test("Kubernetes' variable for a Service called arcade is not taken for a port", async (t) => {
  // With the port at its default, the refusal of an address that no machine has shows it.
  const env = { ARCADE_PORT: 'tcp://10.96.0.7:80' };
  await assert.rejects(startServer(t, { port: null, args: ['--host', '192.0.2.1'], env }), /192\.0\.2\.1 port 8080:/);
});

test('no mistake on a command line prints a secret', async (t) => {
  const urls = ['se@cr:et9', 'se/cret9', 'se@cret9?x', 'se%cret9'].map((password) => `postgresql://me:${password}@127.0.0.1:1/db`);
  urls.push('postgresql://me:secret9/db', 'postgresql://127.0.0.1:1/db&password=secret9', 'host=127.0.0.1 password=secret9');
  const mistakes = [
    ...urls.flatMap((url) => [['--database', url], ['--databse', url], [`--databse=${url}`], [url]]),
    ...['--data-dir', '--port', '--log-level', '--trusted-proxy', '--blocked-words', '--public-url'].map((flag) => [flag, urls[0]]),
    ['--pasword', 'secret9'],
    ['--password', 'my', 'secret9'],
  ];
  const cwd = temporaryFolder(t);
  for (const [program, ...rest] of [['arcade-server'], ['arcade-admin', 'bans']]) {
    for (const args of mistakes) {
      const { status, stdout, stderr } = await launch(t, programPath(program), [...args, ...rest], { cwd }).ended;
      assert.notEqual(status, 0);
      assert.doesNotMatch(stdout + stderr, /et9|se@cr|\/\/cr/, `${program} ${args}`);
    }
  }
  assert.doesNotMatch((await launch(t, programPath('arcade-admin'), ['restore', urls[0]], { cwd }).ended).stderr, /et9|^$/);
  assert.match((await runProgram(t, 'arcade-server', '--port', '0', '--database', urls[0])).stderr, /like postgresql:\/\/user:password@host/);
  assert.deepEqual(readdirSync(cwd), []);
  for (const args of [['--server', 'https://me:secret9@127.0.0.1'], ['--pasword=secret9']]) {
    assert.doesNotMatch((await runProgram(t, 'arcade-bot', '--join', 'K7MQ2', ...args)).stderr, /secret9|^$/);
  }
});

test('a clone with core.autocrlf has the same scripts and pinned files', (t) => {
  const folder = temporaryFolder(t);
  const git = (...args) => execFileSync('git', [`--git-dir=${folder}/git`, `--work-tree=${ROOT}`, ...args], { cwd: ROOT, encoding: 'utf8' });
  git('init', '--quiet');
  git('add', '.gitattributes', '.ci', 'scripts', 'docker', 'deploy', 'tests/release', 'tests/fuzz');
  git('-c', 'core.autocrlf=true', 'checkout-index', '--all', `--prefix=${folder}/clone/`);
  const files = git('ls-files').trim().split('\n');
  assert.ok(files.includes('scripts/build'));
  for (const file of files) assert.ok(readFileSync(join(folder, 'clone', file)).equals(readFileSync(join(ROOT, file))), file);
});
