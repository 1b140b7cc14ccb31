// Random numbers that repeat. ARCADE_SEED chooses other ones.

import { createHash } from 'node:crypto';

let draws = 0;

/** From 0 up to 1. */
export const random = () => createHash('sha256').update(`${process.env.ARCADE_SEED ?? 1} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
