// What a server answers over HTTP about its stored runs, and how two such answers are compared.

import assert from 'node:assert/strict';

import { modesOf } from './programs.js';

/** Resolves to `{path: {status, body}}` for every board, these groups and players, and their runs and cups. */
export async function collectAnswers(server, playerIds, groupIds) {
  const answers = {};
  async function ask(path) {
    const { status, body } = await server.request(path);
    answers[path] = { status, body };
    return body;
  }

  const players = new Set(playerIds);
  const replays = new Set();
  for (const { game, mode } of await modesOf(server)) {
    if (mode === 'battle') continue;
    await ask(`/api/v1/calendars/${game}?mode=${mode}`);
    const board = `/api/v1/leaderboards/${game}?mode=${mode}`;
    for (const which of ['period=all', 'period=week', 'period=day', 'course=daily']) {
      for (const { id, replay } of (await ask(`${board}&${which}`)).entries) {
        players.add(id);
        replays.add(replay);
      }
    }
    let page = await ask(`${board}&limit=2`);
    while (page.next) page = await ask(`${board}&limit=2&cursor=${page.next}`);
    if (page.entries.length > 0) await ask(`${board}&limit=3&around=${page.entries[0].id}`);
  }
  for (const id of players) {
    const { recent = [], cups = [] } = await ask(`/api/v1/players/${id}`);
    for (const { replay } of recent) replays.add(replay);
    for (const cup of cups) await ask(`/api/v1/cups/${cup.id}`);
  }
  for (const id of groupIds) {
    await ask(`/api/v1/groups/${id}`);
    await ask(`/api/v1/leaderboards/runner?period=all&group=${id}&limit=9`);
  }
  for (const id of replays) await ask(`/api/v1/replays/${id}`);
  return answers;
}

/** `actual` without the fields that `released` lacks, since a later version may add some. */
function withoutNewFields(actual, released) {
  if ([actual, released].some((value) => value === null || typeof value !== 'object')) return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => withoutNewFields(item, released[index]));
  return Object.fromEntries(Object.keys(released).map((key) => [key, withoutNewFields(actual[key], released[key])]));
}

/** Asks `server` for each path of `answers`. An error's wording may change, but not its code. */
export async function assertSameAnswers(server, answers) {
  for (const [path, released] of Object.entries(answers)) {
    // A board is that of the newest rules, unless others are asked for.
    const { status, body } = await server.request(path.includes('mode=rally') && !path.includes('rules=') ? `${path}&rules=1` : path);
    const expected = released.body.error ? { error: { code: released.body.error.code } } : released.body;
    assert.deepEqual([path, status, withoutNewFields(body, expected)], [path, released.status, expected]);
  }
}
