// Usage: node tests/release/tools/pin.js BIN-DIR FOLDER
//
// Makes the test data of the release whose programs are in BIN-DIR, in a new FOLDER.
// docs/programmers/compatibility.md says what it holds.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

import { withCleanUp } from '../../e2e/support/server.js';
import { pinConversations } from './conversations.js';
import { pinStoredData } from './stored_data.js';

const [binDir, folder] = process.argv.slice(2);
if (!folder) throw new Error('Give the folder of the released programs, and a new folder for the data.');

mkdirSync(folder);
await withCleanUp((t) => pinStoredData(t, binDir, folder));
await pinConversations(binDir, join(folder, 'conversations'));
