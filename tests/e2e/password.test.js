import assert from 'node:assert/strict';
import { test } from 'node:test';

import { connect, greet } from './support/player.js';
import { runProgram, startServer } from './support/server.js';

async function answerTo(player, type, fields) {
  player.send(type, fields);
  const answer = await player.next(['welcome', 'error']);
  return answer.code ?? answer.type;
}

test('only the password lets anyone play, however it is pasted, and the scores stay public', async (t) => {
  const server = await startServer(t, { env: { ARCADE_PASSWORD: 'Caf\u00e9 42\r\n', ARCADE_LOG_LEVEL: 'debug' } });
  const { token } = await greet(t, server, 'Red', { password: ' Cafe\u0301 42\n' });

  const stranger = await connect(t, server);
  assert.equal(await answerTo(stranger, 'hello', { name: 'Blue', token }), 'password_required');
  for (const password of ['', 'caf\u00e9 42', 'Caf\u00e9']) {
    assert.equal(await answerTo(stranger, 'hello', { name: 'Blue', password }), 'wrong_password');
  }
  assert.equal(await answerTo(stranger, 'create', { game: 'runner' }), 'hello_first');
  assert.equal((await server.request('/api/v1/leaderboards/runner')).status, 200);
  assert.doesNotMatch((await server.stop()).stderr, /Caf/i);
});

test('guessing is soon refused, and then tells nothing', async (t) => {
  const guesser = await connect(t, await startServer(t, { args: ['--password', 'right'] }));
  const guess = (password) => answerTo(guesser, 'hello', { name: 'Blue', password });
  let guesses = 0;
  while (guesses < 100 && (await guess('wrong')) === 'wrong_password') guesses++;
  assert.ok(guesses >= 60 && guesses < 100, `${guesses} guesses`);
  assert.equal(await guess('right'), 'too_many_wrong_passwords');
});

test('a password of spaces is refused at the start, and does not open the server to all', async (t) => {
  const { status, stderr } = await runProgram(t, 'arcade-server', '--port', '0', '--password', '  ');
  assert.notEqual(status, 0);
  assert.match(stderr, /--password: must be from 1 to 200 bytes/);
});
