import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

import { within } from '../e2e/support/deadline.js';
import { launch, listeningUrl } from '../e2e/support/server.js';

export const buildah = (...args) => execFileSync('buildah', args, { encoding: 'utf8', maxBuffer: 2 ** 26 }).trim();

/** In namespaces of its own: $1 is the root, and $2 the one folder that can be written, as $3. */
const CONFINE = `
  mount --bind "$1" "$1"
  mount --options remount,bind,ro "$1"
  mount --types proc proc "$1/proc"
  mount --rbind /dev "$1/dev"
  mount --bind "$2" "$1$3"
  root=$1 user=$4
  shift 4
  # A change of user cancels unshare's order to die with it, so that is given again.
  exec chroot --userspec="$user" "$root" setpriv --pdeathsig KILL "$@"`;

/**
 * Runs `command` as PID 1 on a read-only root, as an engine would, but on the machine's network.
 * `volume` is `[folder, mount point]`.
 */
export function confine(t, root, { volume, user, env }, command) {
  const args = ['--pid', '--mount', '--fork', '--kill-child', 'sh', '-ec', CONFINE, 'sh', root, ...volume, user];
  return launch(t, 'unshare', [...args, ...command], { env });
}

export async function confineServer(t, root, settings, command) {
  const server = confine(t, root, settings, command);
  const { hostname, port } = new URL(await listeningUrl(server));
  const pid = Number(execFileSync('pgrep', ['-P', server.child.pid]));
  return {
    hostname,
    port,
    url: `http://127.0.0.1:${port}`,
    innerPid: Number(/NSpid:.*\s(\d+)\n/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]),
    stop() {
      process.kill(pid, 'SIGTERM');
      return within(server.ended, 'the server to exit');
    },
  };
}
