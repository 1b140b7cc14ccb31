// The bots that come with Arcade, as programs.

import { fileURLToPath } from 'node:url';

import { launch, programPath } from './server.js';

// Debian's Python is the one that has Debian's packages.
const INTERPRETERS = { 'bot.js': process.execPath, 'bot.py': '/usr/bin/python3' };

export const EXAMPLES = Object.keys(INTERPRETERS);

export const launchExample = (t, file, server, code) =>
  launch(t, INTERPRETERS[file], [fileURLToPath(new URL(`../../../examples/${file}`, import.meta.url)), server.webSocketUrl, code]);

/** arcade-bot, and then the examples. Each joins the room, and leaves after one race. */
export const launchEachBot = (t, server, code) => [
  launch(t, programPath('arcade-bot'), ['--server', server.url, '--join', code, '--races', '1']),
  ...EXAMPLES.map((file) => launchExample(t, file, server, code)),
];
