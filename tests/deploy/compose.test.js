// Run by scripts/check-deploy.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { deployPath } from '../e2e/support/cluster.js';

function servicesOf(file, env = {}) {
  const args = ['--env-file', '/dev/null', '--file', deployPath(file), 'config', '--format', 'json'];
  return JSON.parse(execFileSync('docker-compose', args, { env: { PATH: process.env.PATH, ...env }, stdio: 'pipe' })).services;
}

function assertNode({ build, read_only, cap_drop, volumes }) {
  assert.ok(existsSync(join(build.context, build.dockerfile)));
  assert.deepEqual([read_only, cap_drop], [true, ['ALL']]);
  assert.ok(volumes.find(({ target }) => target === '/data').source, 'a named volume');
}

test('one node needs no setting', () => {
  const { server, ...others } = servicesOf('compose.yaml');
  assertNode(server);
  assert.deepEqual([server.ports[0].published, others], ['8080', {}]);
});

test('a public host does not start without a domain and a password of its own', () => {
  assert.throws(() => servicesOf('public/compose.yaml', { ARCADE_DOMAIN: 'example.org' }), /Put a POSTGRES_PASSWORD/);
  assert.throws(() => servicesOf('public/compose.yaml', { POSTGRES_PASSWORD: 'x' }), /Put an ARCADE_DOMAIN/);
});

test('on a public host only Caddy is reachable, and it leads to each node by its URL', () => {
  const password = 'with @ and / in it';
  const { caddy, postgres, ...nodes } = servicesOf('public/compose.yaml', { ARCADE_DOMAIN: 'example.org', POSTGRES_PASSWORD: password });
  const routes = readFileSync(caddy.volumes[0].source, 'utf8');
  assert.deepEqual([postgres.ports, postgres.environment.POSTGRES_PASSWORD], [undefined, password]);
  assert.equal(Object.keys(nodes).length, 2);
  for (const [name, node] of Object.entries(nodes)) {
    assertNode(node);
    assert.deepEqual([node.ports, node.environment.PGPASSWORD], [undefined, password]);
    const { origin, pathname } = new URL(node.environment.ARCADE_NODE_URL);
    assert.equal(origin, node.environment.ARCADE_PUBLIC_URL);
    assert.match(routes, new RegExp(`handle_path ${pathname}/\\* {\\s+reverse_proxy \\S+:${name}:8080}`));
  }
});
