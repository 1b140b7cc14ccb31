import { read } from '../common/api.js';
import { FEATURED_MODE, GAMES } from '../common/catalog.js';
import { codeForm } from '../common/code_form.js';
import { fill, isolated, make } from '../common/dom.js';
import { roomUrl } from '../common/invitation.js';
import { assetUrl, urlOf } from '../common/routes.js';
import { resultOf, titleOf } from '../common/wording.js';
import { keepLive } from './live.js';
import { emptyState, linkButton, listOf } from './rows.js';

/** @import {Board, Room} from '../common/api.js' */
/** @import {GameEntry} from '../common/catalog.js' */

/** @param {string} [course] */
const quickMatchUrl = (course) => urlOf(`play/${GAMES[0].id}`, { start: 'quick', mode: FEATURED_MODE, course });

function hero() {
  const lead = 'Five quick games for the whole family, on any phone. Nothing to install, no sign-up.';
  const play = linkButton('Play now', quickMatchUrl(), { class: 'button primary large' });
  return make(
    'section',
    { class: 'hero' },
    make(
      'div',
      {},
      make('h1', {}, 'Race each other, ', make('span', {}, 'wherever you are.')),
      make('p', { class: 'muted' }, lead),
      make('div', { class: 'actions' }, play, linkButton("Today's course", quickMatchUrl('daily'), { class: 'button large' })),
      make('div', { class: 'actions' }, codeForm()),
    ),
    make('img', { src: assetUrl('art/race.webp'), alt: 'A rally in the runner' }),
  );
}

function gamesNight() {
  const text = 'Put a laptop on the TV, and everyone joins by phone. Five races, one cup, and a page to keep.';
  const start = urlOf(`play/${GAMES[0].id}`, { start: 'screen', mode: FEATURED_MODE });
  return make(
    'section',
    { class: 'night panel' },
    make('img', { src: assetUrl('art/cup.svg'), alt: '' }),
    make('div', {}, make('h2', {}, 'A games night'), make('p', { class: 'muted' }, text)),
    linkButton('Open the big screen', start),
  );
}

/** @param {GameEntry} game */
function gameCard({ id, title, pitch, boardModes: [mode] }) {
  const leader = make('a', { class: 'leader', href: urlOf(`leaderboards/${id}`, { mode, course: 'daily' }) }, "Today's board");
  read(`leaderboards/${id}`, { mode, course: 'daily', limit: '1' }).then(
    (/** @type {Board} */ { entries: [best] }) => {
      if (best) fill(leader, `Today: ${resultOf(mode, best)} by `, isolated(best.name));
    },
    // On failure the link keeps its plain label. The board's own page explains the error.
    () => {},
  );
  return make('article', { class: 'game panel' }, make('img', { src: assetUrl(`art/${id}.webp`), alt: '' }), make('h3', {}, title), make('p', { class: 'muted' }, pitch), leader);
}

/** @param {Room} room */
function roomRow(room) {
  const racing = room.phase === 'countdown' || room.phase === 'racing';
  const state = `${room.players.length} of ${room.size} · ${racing ? 'racing now' : 'waiting'}`;
  const names = room.players.flatMap(({ name }) => [' · ', isolated(name)]);
  return make(
    'li',
    { class: 'row' },
    make('span', { class: 'label' }, make('span', {}, titleOf(room)), make('small', {}, state, ...names)),
    linkButton('Join', roomUrl(room.code, 'play'), { class: 'button primary' }),
    linkButton('Watch', roomUrl(room.code, 'watch')),
  );
}

/** @param {HTMLElement} main */
export function showFront(main) {
  const rooms = make('section', { class: 'list panel', 'aria-label': 'Public rooms' });
  fill(
    main,
    hero(),
    gamesNight(),
    make('h2', {}, 'The games'),
    make('section', { class: 'games' }, ...GAMES.map(gameCard)),
    make('h2', {}, 'Public rooms'),
    rooms,
  );
  const nobody = emptyState(
    'No public room is open. Start one: others can join you, and bots can stand in.',
    'Start a quick match',
    quickMatchUrl(),
  );
  keepLive(rooms, {
    path: 'rooms',
    render: (/** @type {{rooms: Room[]}} */ body) => [
      body.rooms.length > 0 ? listOf(body.rooms.map(roomRow)) : nobody,
    ],
  });
}
