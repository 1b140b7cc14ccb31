// Plays the runner from the JSON `state` alone.

/** A runner who never jumps still picks up the coin before the first obstacle. */
export const IDLE_SCORE = 1;

const RUNNER_WIDTH_PX = 65;
const JUMP_TICKS = 45;
/** Obstacles that are closer together than this take one jump. */
const ROW_GAP_PX = 20;
/** Presses are stamped this far ahead, so that a busy machine does not make them late. */
const LEAD_TICKS = 50;

function rowsOf(things) {
  const rows = [];
  for (const { x, w } of things.filter((thing) => thing.kind === 'obstacle')) {
    const last = rows.at(-1);
    if (last && x - last.endX < ROW_GAP_PX) last.endX = x + w;
    else rows.push({ x, endX: x + w });
  }
  return rows;
}

/**
 * Jumps the first `rowCount` rows of obstacles in the player's next race, and then runs into one.
 * Returns a list that fills with the ticks of the presses.
 */
export function jumpRows(player, rowCount) {
  const pressTicks = [];
  let clearedX = 0;
  const onState = ({ tick, players }) => {
    const me = players.find(({ id }) => id === player.id);
    const row = rowsOf(me.things).find(({ x }) => x > clearedX);
    if (!row || pressTicks.length === rowCount) return;
    // As early as is safe, which leaves the most time to land before the next row.
    const takeOffX = Math.min(row.endX - (JUMP_TICKS - 6) * me.speed, row.x - RUNNER_WIDTH_PX);
    const dueTick = tick + Math.ceil((takeOffX - me.x) / me.speed);
    const pressTick = Math.max(dueTick, (pressTicks.at(-1) ?? -JUMP_TICKS) + JUMP_TICKS);
    if (pressTick > tick + LEAD_TICKS) return;
    player.send('input', { tick: pressTick, action: true });
    pressTicks.push(pressTick);
    clearedX = row.endX;
  };
  player.on('state', onState);
  player.once('results', () => player.off('state', onState));
  return pressTicks;
}
