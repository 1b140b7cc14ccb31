// Two nodes and PostgreSQL behind real Caddy, with deploy/'s own routing, and TLS on loopback.

import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

import { until, within } from './deadline.js';
import { greet } from './player.js';
import { startPostgres } from './postgres.js';
import { freePort, launch, startServer, temporaryFolder, untilMatch } from './server.js';

export const deployPath = (name) => fileURLToPath(new URL(`../../../deploy/${name}`, import.meta.url));

/** It listens on loopback only, is its own certificate authority, and changes nothing outside `home`. */
export async function startCaddy(t, caddyfile, env) {
  const home = temporaryFolder(t);
  const settings = ['admin off', 'default_bind 127.0.0.1', 'local_certs', 'skip_install_trust', 'auto_https disable_redirects'];
  writeFileSync(join(home, 'Caddyfile'), `{\n${settings.join('\n')}\n}\nimport "${deployPath(caddyfile)}"\n`);
  const { child, output } = launch(t, 'caddy', ['run'], {
    cwd: home,
    env: { ...env, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home },
  });
  await untilMatch(child.stderr, () => output.stderr, /serving initial configuration/, 'Caddy');
  return { pid: child.pid, authorityFile: join(home, 'caddy/pki/authorities/local/root.crt') };
}

/** An address behind Caddy, which `greet` takes in place of a server. */
function entrance(url, ca) {
  const fetchOnce = (path) =>
    new Promise((done, fail) => get(url + path, { ca, family: 4 }, done).on('error', fail));
  return {
    url,
    ca,
    webSocketUrl: `${url.replace('http', 'ws')}/ws`,
    async request(path) {
      const reply = await within(fetchOnce(path), `a reply from ${path}`);
      const body = await text(reply);
      const isJson = body !== '' && reply.headers['content-type'] === 'application/json';
      return { status: reply.statusCode, headers: reply.headers, body: isJson ? JSON.parse(body) : body };
    },
  };
}

/** A node is its process, as `startServer` gives it, with `front` for its own path behind Caddy. */
export async function startCluster(t, { args = [], durable = false } = {}) {
  const postgres = await startPostgres(t, { durable });
  const domain = `localhost:${await freePort()}`;
  const url = `https://${domain}`;
  const startNode = (number, port = 0) =>
    startServer(t, {
      port,
      args: ['--public-url', url, '--node-url', `${url}/node/${number}`, '--trusted-proxy', '127.0.0.1', ...args],
      env: { ARCADE_DATABASE: postgres.url },
    });
  // Together, on an empty database.
  const nodes = await Promise.all([startNode(1), startNode(2)]);

  const caddy = await startCaddy(t, 'public/Caddyfile', {
    ARCADE_DOMAIN: domain,
    ARCADE_NODE_1: `127.0.0.1:${nodes[0].port}`,
    ARCADE_NODE_2: `127.0.0.1:${nodes[1].port}`,
  });
  const ca = readFileSync(caddy.authorityFile);
  const front = entrance(url, ca);
  await until(async () => (await front.request('/readyz').catch(() => ({}))).status === 200, 'a certificate');
  for (const [index, node] of nodes.entries()) {
    node.front = entrance(`${url}/node/${index + 1}`, ca);
    node.restart = async () => Object.assign(node, await startNode(index + 1, node.port));
    await until(async () => (await node.metric('arcade_nodes')) === 2, 'the nodes to see each other');
  }
  return { postgres, caddy, front, nodes };
}

/**
 * Sends the request as the protocol says to, again after each redirect. Resolves to the player on
 * the node that seated them, with `room`, and with the URLs that they were sent to as `hops`.
 */
export async function enter(t, place, name, [type, fields], hello = {}) {
  const hops = [];
  for (let next = place; hops.length < 4; next = { ...place, webSocketUrl: hops.at(-1) }) {
    const player = await greet(t, next, name, hello);
    hello = { ...hello, token: player.token };
    if (!player.received.some((it) => it.type === 'redirect')) player.send(type, fields);
    const answer = await player.next(['room', 'redirect', 'error']);
    if (answer.type === 'error') throw Object.assign(new Error(answer.message), { code: answer.code });
    if (answer.type === 'room') return Object.assign(player, { room: answer, hops });
    hops.push(answer.url);
    player.socket.close();
  }
  throw new Error(`Redirected in circles: ${hops}`);
}
