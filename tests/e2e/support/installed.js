import assert from 'node:assert/strict';

import { greet, raceOnce } from './player.js';

/** The server has its site, its browser client and its fonts, and stores a race. Resolves to the standings. */
export async function assertWholeServer(t, url) {
  const page = await (await fetch(url)).text();
  const file = async (name) => (await fetch(`${url}/${/static\/\w+/.exec(page)}/client/${name}`)).arrayBuffer();
  assert.ok(WebAssembly.validate(await file('arcade.wasm')));
  assert.ok(WebAssembly.validate(await file('full.wasm')));
  assert.ok((await file('latin.ttf')).byteLength > 10_000);

  const server = { webSocketUrl: `${url.replace('http', 'ws')}/ws` };
  const standings = await raceOnce(await greet(t, server, 'Red'), await greet(t, server, 'Blue'));
  assert.equal(standings.length, 2);
  return standings;
}
