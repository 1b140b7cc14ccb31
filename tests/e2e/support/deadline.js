import { setTimeout as pause } from 'node:timers/promises';

/** Long enough for a busy machine. It only turns a hang into a failure that says what was due. */
export const TIMEOUT_MS = 40_000;

export function within(promise, what, timeoutMs = TIMEOUT_MS) {
  const error = new Error(`Gave up waiting for ${what}.`);
  let timer;
  const expiry = new Promise((_, fail) => {
    timer = setTimeout(() => fail(error), timeoutMs);
  });
  return Promise.race([promise, expiry]).finally(() => clearTimeout(timer));
}

/** For what announces itself by no event: asks until `look` resolves to something, and gives that. */
export async function until(look, what) {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await pause(50)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
