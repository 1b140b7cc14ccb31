// What docs/players/course-files.md offers.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { launch, programPath, runProgram, temporaryFolder } from './support/server.js';

const [, EXAMPLE] = readFileSync(new URL('../../docs/players/course-files.md', import.meta.url), 'utf8').match(/```\n(game:.*?)```/s);

function filesFor(t, text) {
  const [course, run] = ['course.txt', 'run.json'].map((name) => join(temporaryFolder(t), name));
  writeFileSync(course, text);
  return { course, run };
}

test("the manual's course is solved, and the solver's inputs give the same run step by step", async (t) => {
  const { course, run } = filesFor(t, EXAMPLE);
  assert.equal((await runProgram(t, 'arcade-replay', 'solve', course, '-o', run)).status, 0);
  assert.match((await runProgram(t, 'arcade-replay', 'verify', run)).stdout, /verified\. runner rally on rules 2 and course \w{16} .*finished/);

  const solved = JSON.parse(readFileSync(run, 'utf8'));
  const { child, ended } = launch(t, programPath('arcade-replay'), ['step', 'runner', '--course', course], { stdio: 'pipe' });
  child.stdin.on('error', () => {}).end([...solved.inputs, { tick: 9000 }].map((line) => JSON.stringify(line)).join('\n'));
  const [state, replay] = (await ended).stdout.trim().split('\n').slice(-2).map((line) => JSON.parse(line));
  assert.deepEqual(replay, solved);
  assert.equal(state.players[0].crashes, 0);
});

test('a course with no way through is named as such, and the file for its run is left alone', async (t) => {
  const { course, run } = filesFor(t, `game: runner\nrules: 2\ntitle: Chasm\n\n|${'#'.repeat(20)}${' '.repeat(20)}|\n`);
  writeFileSync(run, 'earlier');
  const { status, stderr } = await runProgram(t, 'arcade-replay', 'solve', course, '-o', run);
  assert.equal(status, 1);
  assert.match(stderr, /got to tile 2\d of 40/);
  assert.equal(readFileSync(run, 'utf8'), 'earlier');
});

test('a wrong file or game is refused with its cause', async (t) => {
  const { course } = filesFor(t, EXAMPLE);
  assert.match((await runProgram(t, 'arcade-replay', 'step', 'swing', '--course', course)).stderr, /is a rally of runner/);
  writeFileSync(course, EXAMPLE.replace('X', '?'));
  assert.match((await runProgram(t, 'arcade-replay', 'solve', course)).stderr, /course\.txt: Line 7, column \d+: That is no tile/);
});
