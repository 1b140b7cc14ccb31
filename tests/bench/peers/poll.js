/**
 * Makes this process look at its sockets once a millisecond, as arcade-bot does. Over loopback,
 * waking a blocked reader costs CPU in the sender, which would inflate a server's measured cost.
 */
export function pollSockets() {
  const never = new Int32Array(new SharedArrayBuffer(4));
  const nap = () => {
    Atomics.wait(never, 0, 0, 1);
    setImmediate(nap);
  };
  nap();
}
