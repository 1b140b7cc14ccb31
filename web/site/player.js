import { isolated, make } from '../common/dom.js';
import { urlOf } from '../common/routes.js';
import { dateOf, isBattle, pointsOf, resultOf, tagOf, titleOf } from '../common/wording.js';
import { boardUrl } from './boards.js';
import { keepLive } from './live.js';
import { emptyState, rankBadge, runRow, section } from './rows.js';

/** @import {CupResult, Player, Run} from '../common/api.js' */

/** @param {Run & {rank?: number, players?: number}} run */
function rowOf(run) {
  const standing = run.players === undefined ? '' : `${run.rank} of ${run.players} · `;
  return runRow({
    ...run,
    label: titleOf(run),
    href: boardUrl(run),
    detail: standing + dateOf(run.ended_at_ms),
    result: resultOf(run.mode, run),
  });
}

/** @param {Run} run */
function battleRow(run) {
  const field = run.racers === undefined ? '' : `Place ${run.place} of ${run.racers} · `;
  return runRow({
    ...run,
    rank: run.place,
    label: titleOf(run),
    href: urlOf(`watch/${run.replay}`),
    detail: field + dateOf(run.ended_at_ms),
    result: resultOf(run.mode, run),
  });
}

/** @param {Player} player */
function battleRecord({ battles, battle_wins: wins }) {
  if (battles === 0) return [];
  return [make('p', {}, `Won ${wins} of ${battles} ${battles === 1 ? 'battle' : 'battles'}`)];
}

/** @param {CupResult} cup */
function cupRow(cup) {
  const href = urlOf(`cups/${cup.id}`);
  const link = make('a', { href, 'data-key': href }, `A cup of ${cup.players}`);
  return make(
    'li',
    { class: 'row' },
    rankBadge(cup.place),
    make('span', { class: 'label' }, link, make('small', {}, dateOf(cup.ended_at_ms))),
    make('span', { class: 'result' }, pointsOf(cup)),
  );
}

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {string | undefined} self
 */
export function showPlayer(main, id, self) {
  const render = (/** @type {Player} */ player) => {
    document.title = `${player.name} - Arcade`;
    const aside = ` ${tagOf(player)}${player.id === self ? ' (you)' : ''}`;
    return [
      make('h1', {}, isolated(player.name), make('small', { class: 'muted' }, aside)),
      ...battleRecord(player),
      ...section('Cups', player.cups.map(cupRow)),
      ...section('Bests', player.bests.map(rowOf), 'No run is on a board yet.'),
      ...section('Recent runs', player.recent.map((run) => (isBattle(run.mode) ? battleRow : rowOf)(run)), 'No recent runs.'),
    ];
  };
  const unknown =
    id === self
      ? emptyState('Your runs will show here. You have none yet.', 'Play now', urlOf('play/'))
      : emptyState('No player with that id has a run here.', 'Leaderboards', urlOf('leaderboards/'));
  keepLive(main, {
    path: `players/${id}`,
    render,
    refused: ({ code }) => (code === 'player_not_found' ? unknown : undefined),
  });
}
