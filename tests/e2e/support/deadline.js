/** Long enough for a busy machine. It only turns a hang into a failure that says what was due. */
const PATIENCE_MS = 40_000;

export function within(promise, what) {
  const error = new Error(`Gave up waiting for ${what}.`);
  let timer;
  const expiry = new Promise((_, fail) => {
    timer = setTimeout(() => fail(error), PATIENCE_MS);
  });
  return Promise.race([promise, expiry]).finally(() => clearTimeout(timer));
}
