// Run by scripts/check-deploy. The API server has no kubelet, so it judges pods and runs none.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { deployPath } from '../e2e/support/cluster.js';
import { until } from '../e2e/support/deadline.js';
import { freePort, launch, temporaryFolder } from '../e2e/support/server.js';

const asFlags = (settings) => Object.entries(settings).map(([name, value]) => `--${name}=${value}`);

/** Resolves to a `kubectl` that knows no other cluster, and throws on a failure or a warning. */
async function startApiServer(t) {
  const folder = temporaryFolder(t);
  const [etcd, peers] = [`http://127.0.0.1:${await freePort()}`, `http://127.0.0.1:${await freePort()}`];
  const etcdSettings = { 'data-dir': join(folder, 'etcd'), 'listen-client-urls': etcd, 'advertise-client-urls': etcd };
  launch(t, 'etcd', asFlags({ ...etcdSettings, 'listen-peer-urls': peers }));

  const [key, tokens, token, port] = [join(folder, 'key'), join(folder, 'tokens'), randomUUID(), await freePort()];
  writeFileSync(key, generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' }));
  writeFileSync(tokens, `${token},test,test,system:masters\n`);
  const settings = {
    'etcd-servers': etcd,
    'cert-dir': folder,
    'bind-address': '127.0.0.1',
    'advertise-address': '127.0.0.1',
    'endpoint-reconciler-type': 'none',
    'secure-port': port,
    'token-auth-file': tokens,
    'service-account-issuer': 'test',
    'service-account-key-file': key,
    'service-account-signing-key-file': key,
    // The controller that would make the default account is not running.
    'disable-admission-plugins': 'ServiceAccount',
  };
  launch(t, 'kube-apiserver', asFlags(settings));

  const access = { server: `https://127.0.0.1:${port}`, token, 'insecure-skip-tls-verify': true, namespace: 'arcade' };
  const run = (args, input) =>
    spawnSync('kubectl', [...asFlags(access), ...args], { input, encoding: 'utf8', env: { PATH: process.env.PATH, HOME: folder } });
  await until(() => run(['get', '--raw', '/readyz']).status === 0, 'the API server');
  return (args, input) => {
    const { status, stdout, stderr } = run(args, input);
    if (status !== 0 || stderr !== '') throw new Error(stderr);
    return stdout;
  };
}

test('the manifests', async (t) => {
  const kubectl = await startApiServer(t);
  kubectl(['apply', '--validate=strict', '--kustomize', deployPath('kubernetes')]);
  const all = (kinds) => JSON.parse(kubectl(['get', kinds, '--output=json'])).items;
  const workloads = all('statefulsets,deployments');
  // As a StatefulSet's controller would, this gives a pod the volumes that are claimed for it.
  const pods = workloads.map(({ spec: { template, volumeClaimTemplates = [] } }) => {
    const claimed = volumeClaimTemplates.map(({ metadata: { name } }) => ({ name, persistentVolumeClaim: { claimName: name } }));
    return { ...template, spec: { ...template.spec, volumes: [...(template.spec.volumes ?? []), ...claimed] } };
  });

  await t.test('give pods that the restricted security standard admits', () => {
    const admit = (spec) =>
      kubectl(['create', '--dry-run=server', '--filename=-'], JSON.stringify({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'pod' }, spec }));
    assert.equal(pods.length, 2);
    for (const { spec } of pods) {
      admit(spec);
      assert.throws(() => admit({ ...spec, securityContext: {} }), /violates PodSecurity/);
      const [{ securityContext, resources, livenessProbe, readinessProbe }] = spec.containers;
      assert.ok(securityContext.readOnlyRootFilesystem && resources.limits.memory && livenessProbe && readinessProbe);
    }
  });

  await t.test('give each node a data folder that outlasts its pod', () => {
    const { containers, volumes } = pods[0].spec;
    const mount = containers[0].volumeMounts.find(({ mountPath }) => mountPath === '/data');
    assert.ok(volumes.find(({ name }) => name === mount.name).persistentVolumeClaim);
  });

  await t.test('select a workload from every service and disruption budget', () => {
    const apps = pods.map(({ metadata }) => metadata.labels.app).sort();
    assert.deepEqual(all('poddisruptionbudgets').map(({ spec }) => spec.selector.matchLabels.app).sort(), apps);
    assert.deepEqual([...new Set(all('services').map(({ spec }) => spec.selector.app))].sort(), apps);
  });

  await t.test('agree on the domain, and on the names by which the router finds the nodes', () => {
    const [nodes, router] = pods.map(({ spec }) => spec.containers[0]);
    const valueOf = (container, variable) => container.env.find(({ name }) => name === variable).value;
    const settings = all('configmaps').find(({ metadata }) => metadata.name === nodes.envFrom[0].configMapRef.name);
    const [{ spec: ingress }] = all('ingresses');
    assert.deepEqual([ingress.rules[0].host, ...ingress.tls[0].hosts], [settings.data.DOMAIN, settings.data.DOMAIN]);

    const serviceIn = (variable) =>
      all('services').find(({ metadata }) => valueOf(router, variable).includes(`${metadata.name}.$(NAMESPACE).svc`));
    const [named, ready] = [serviceIn('NODE_SUFFIX'), serviceIn('READY_NODES')];
    assert.equal(named.metadata.name, workloads[0].spec.serviceName);
    assert.deepEqual([named.spec.publishNotReadyAddresses, ready.spec.publishNotReadyAddresses], [true, undefined]);
  });
});
