// Run by scripts/bench. Whether 100 courses that are published at once make a tick late.

import { setTimeout as sleep } from 'node:timers/promises';

import { newToken } from '../e2e/support/courses.js';
import { startServer, withCleanUp } from '../e2e/support/server.js';
import { rounded, startBusyServer, watchLateness } from './support.js';

const COURSES = 100;
const RACERS = 200;
const SECONDS = 15;
const LIMIT_TICKS = 9000;

/**
 * Remixes of the tour's courses, each with its champion's run. They differ from the tour by a coin
 * or a pearl, which is tried in place after place until the run still clears it.
 */
async function remixesOfTour(t) {
  const server = await startServer(t, { args: ['--no-address-limits'] });
  const { courses } = (await server.request('/api/v1/tour')).body;
  const remixes = [];
  for (let attempt = 0; remixes.length < COURSES; ++attempt) {
    if (attempt === 5 * COURSES) throw new Error('Too few remixes could be cleared.');
    const { id } = courses[attempt % courses.length];
    const { course_text: original, inputs } = (await server.request(`/api/v1/courses/${id}/runs/champion`)).body;
    const gap = [...original.matchAll(/(?<=^\|.*) /gm)][Math.floor(attempt / courses.length)].index;
    const remix = { name: 'Pupil', text: `${original.slice(0, gap)}o${original.slice(gap + 1)}`, inputs };
    const body = JSON.stringify({ ...remix, token: newToken() });
    if ((await server.request('/api/v1/courses', { method: 'POST', body })).status === 201) remixes.push(remix);
  }
  return remixes;
}

/** As long as a body can honestly be. What comes after the finish is read, but not played. */
function padded({ inputs, text, name }) {
  const last = inputs.at(-1)?.tick ?? 0;
  const first = Math.max(last + 1, LIMIT_TICKS / 2);
  const rest = Array.from({ length: LIMIT_TICKS }, (_, index) => ({ tick: first + index, action: true, aim: 1000 }));
  return { name, text: text.padEnd(1 << 16, '\n'), inputs: [...inputs, ...rest] };
}

async function measure(t, publications) {
  const bodies = publications.map((it) => Buffer.from(JSON.stringify({ ...it, token: newToken() })));
  const server = await startBusyServer(t, RACERS, 120);
  const lateness = await watchLateness(server);
  const startedAt = performance.now();
  const replies = await Promise.all(bodies.map((body) => server.request('/api/v1/courses', { method: 'POST', body })));
  const answeredMs = performance.now() - startedAt;
  await sleep(Math.max(0, SECONDS * 1000 - answeredMs));
  const late = await lateness();
  const pages = await Promise.all(replies.map(({ body }) => server.request(`/api/v1/courses/${body.id}`)));
  return {
    published: replies.filter((it) => it.status === 201).length,
    'KB each': rounded(bodies.reduce((sum, it) => sum + it.length / 1000 / bodies.length, 0)),
    'all answered, ms': Math.round(answeredMs),
    solved: pages.filter((it) => it.status === 200 && !it.body.solving).length,
    races: await server.metric('arcade_races'),
    ...late,
  };
}

const remixes = await withCleanUp(remixesOfTour);
const rows = {};
for (const [name, publications] of Object.entries({ none: [], usual: remixes, largest: remixes.map(padded) })) {
  rows[name] = await withCleanUp((t) => measure(t, publications));
}
console.log(`${SECONDS} s with ${RACERS} players in rallies`);
console.table(rows);
