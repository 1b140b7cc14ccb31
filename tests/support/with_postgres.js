// Usage: node with_postgres.js [--durable] PROGRAM [ARGUMENT...]
//
// Runs the program with a PostgreSQL of its own, which ARCADE_TEST_POSTGRES names.

import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { startPostgres } from '../e2e/support/postgres.js';
import { withCleanUp } from '../e2e/support/server.js';

const durable = process.argv[2] === '--durable';
const [program, ...args] = process.argv.slice(durable ? 3 : 2);

process.exitCode = await withCleanUp(async (t) => {
  const { serverUrl } = await startPostgres(t, { durable });
  const child = spawn(program, args, { stdio: 'inherit', env: { ...process.env, ARCADE_TEST_POSTGRES: serverUrl } });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  const [status] = await once(child, 'exit');
  return status ?? 1;
});
