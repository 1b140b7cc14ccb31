// Run by scripts/bench. Servers are killed again and again under load, and nothing may be lost.

import { startCluster } from '../e2e/support/cluster.js';
import { until } from '../e2e/support/deadline.js';
import { killUnderLoad } from '../e2e/support/kills.js';
import { startAgain } from '../e2e/support/restarts.js';
import { runProgram, startServer, withCleanUp } from '../e2e/support/server.js';
import { databaseIn, sql } from '../e2e/support/sqlite.js';

const LOAD = { players: 200, witnesses: 40 };
const args = ['--no-address-limits'];

async function report(t, engine, kills, announced, databaseFlags) {
  const { status, stdout, stderr } = await runProgram(t, 'arcade-admin', ...databaseFlags, 'verify');
  console.log(`${engine}: ${kills} kills lost no room, and none of ${announced} announced runs. ${status === 0 ? stdout : stderr}`);
  process.exitCode ||= status;
}

async function onSqlite(t, kills) {
  let server = await startServer(t, { args });
  const announced = await killUnderLoad(t, {
    ...LOAD,
    place: server,
    kills,
    saved: (rooms) => Number(sql(databaseIn(server.dataDir), 'SELECT count(*) FROM saved_rooms')) === rooms,
    async killAndRestart() {
      await server.stop('SIGKILL');
      server = await startAgain(t, server, { args });
    },
  });
  await report(t, 'SQLite', kills, announced, ['--data-dir', server.dataDir]);
}

/** Every fifth time, the node stays away until the other has taken its rooms. */
async function onPostgres(t, kills) {
  const { postgres, caddy, front, nodes } = await startCluster(t, { args, durable: true });
  const announced = await killUnderLoad(t, {
    ...LOAD,
    place: front,
    env: { SSL_CERT_FILE: caddy.authorityFile },
    kills,
    saved: (rooms) => Number(postgres.sql('SELECT count(*) FROM saved_rooms')) === rooms,
    async killAndRestart(round) {
      const rooms = await Promise.all(nodes.map((node) => node.metric('arcade_rooms')));
      const [fuller, other] = rooms[0] > rooms[1] ? nodes : [...nodes].reverse();
      await fuller.stop('SIGKILL');
      if (round % 5 === 0) await until(async () => (await other.metric('arcade_nodes')) === 1, 'the lease to end');
      await fuller.restart();
    },
  });
  await report(t, 'PostgreSQL', kills, announced, ['--database', postgres.url]);
}

await Promise.all([withCleanUp((t) => onSqlite(t, 200)), withCleanUp((t) => onPostgres(t, 50))]);
