// Gamepads for a browser, which no automation protocol offers. The page finds them where it would find real ones.

/** In the order of the W3C's standard layout. */
const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'L3', 'R3', 'Up', 'Down', 'Left', 'Right'];

/** Runs in the page, before its own scripts. As in a browser, a new page has no gamepads yet. */
function supplyGamepads() {
  globalThis.virtualGamepads = [null, null, null, null];
  Navigator.prototype.getGamepads = () => [...globalThis.virtualGamepads];
}

/** Call it on a visitor's `context` before their pages are opened. */
export const allowGamepads = (context) => context.addInitScript(supplyGamepads);

/**
 * Plugs one into a tab from browser.js. `index` is from 0 to 3. Each method resolves once the page has
 * drawn a frame with the new state.
 */
export async function plugGamepad(tab, index = 0, id = 'Virtual gamepad') {
  const held = new Set();
  let stick = [0, 0];
  async function report(gamepad) {
    await tab.evaluate(([at, state]) => (globalThis.virtualGamepads[at] = state), [index, gamepad]);
    await tab.frames();
  }
  function update() {
    const buttons = BUTTONS.map((name) => ({ pressed: held.has(name), value: Number(held.has(name)) }));
    return report({ id, index, connected: true, mapping: 'standard', buttons, axes: [...stick, 0, 0] });
  }
  const gamepad = {
    hold(button) {
      if (!BUTTONS.includes(button)) throw new Error(`A gamepad has no button "${button}".`);
      held.add(button);
      return update();
    },
    release(button) {
      held.delete(button);
      return update();
    },
    /** One after another. */
    async press(...buttons) {
      for (const button of buttons) {
        await gamepad.hold(button);
        await gamepad.release(button);
      }
    },
    /** Each is from -1 to 1, with y down. */
    tilt(x, y) {
      stick = [x, y];
      return update();
    },
    unplug: () => report(null),
  };
  await update();
  return gamepad;
}

/** The card of a player at the big screen, from the left. Its text is their name, what their button does, and a hint. */
export const cardOf = (tab, index) => tab.control('Players at this screen', 'list').getByRole('listitem').nth(index);
