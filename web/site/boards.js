import { GAMES } from '../common/catalog.js';
import { fill, make } from '../common/dom.js';
import { urlOf } from '../common/routes.js';
import { modeTitleOf, titleOf } from '../common/wording.js';
import { tr } from '../common/words.js';
import { boardUrl, choiceInUrl, hasEarlierRules, newestRulesOf } from './board_choice.js';
import { BoardList } from './board_list.js';
import { CalendarPanel } from './calendar.js';
import { linkButton } from './rows.js';

/** @import {Person} from '../common/api.js' */
/** @import {Choice} from './board_choice.js' */

const spans = () => [
  { label: tr("Today's course"), course: 'daily', period: 'day' },
  { label: tr('Today'), course: 'random', period: 'day' },
  { label: tr('This week'), course: 'random', period: 'week' },
  { label: tr('All time'), course: 'random', period: 'all' },
];

/**
 * @param {string} name
 * @param {{label: string, board: Choice}[]} tabs
 * @param {Choice} choice
 */
function tabRow(name, tabs, choice) {
  const links = tabs.map(({ label, board }) =>
    linkButton(label, boardUrl(board), {
      'aria-current': boardUrl(board) === boardUrl(choice) && 'true',
      'data-key': label,
    }),
  );
  return tabs.length > 1 && make('nav', { class: 'tabs', 'aria-label': name }, ...links);
}

/**
 * @param {Choice} choice
 * @param {Person[]} groups The visitor's own.
 */
function choiceRows(choice, groups) {
  const modes = GAMES.find(({ id }) => id === choice.game)?.boardModes ?? [];
  const gameTabs = GAMES.map((game) => {
    const mode = game.boardModes.includes(choice.mode) ? choice.mode : game.boardModes[0];
    return { label: tr(game.title), board: { ...choice, game: game.id, mode } };
  });
  const spanTabs = spans().map(({ label, ...span }) => ({ label, board: { ...choice, ...span } }));
  const modeTabs = modes.map((mode) => ({ label: modeTitleOf(mode), board: { ...choice, mode } }));
  const linked = choice.group && !groups.some(({ id }) => id === choice.group) ? [{ id: choice.group, name: tr('This group') }] : [];
  const groupTabs = [{ id: undefined, name: tr('Everyone') }, ...groups, ...linked].map(({ id, name }) => ({
    label: name,
    board: { ...choice, group: id },
  }));
  return [
    tabRow(tr('Game'), gameTabs, choice),
    tabRow(tr('Period'), spanTabs, choice),
    tabRow(tr('Mode'), modeTabs, choice),
    tabRow(tr('Players'), groupTabs, choice),
  ];
}

/**
 * Each version of the rules has boards of its own. Few look for the old ones, so their link comes last.
 * @param {Choice} choice
 */
function rulesLinks(choice) {
  const link = (/** @type {string} */ label, /** @type {number} */ rules) => linkButton(label, boardUrl({ ...choice, rules }), { 'data-key': 'rules' });
  const shown = Number(choice.rules ?? newestRulesOf(choice));
  return [shown > 1 && link(tr('Earlier rules'), shown - 1), hasEarlierRules(choice) && link(tr('Current rules'), newestRulesOf(choice))];
}

/** The rows come after the page has loaded, which is too late for the browser to do this itself. */
function scrollToPlace() {
  if (history.state?.scrollY !== undefined) scrollTo(0, history.state.scrollY);
  else document.querySelector('.row.sought')?.scrollIntoView({ block: 'center' });
}

/**
 * @param {HTMLElement} main
 * @param {string | undefined} self
 * @param {Person[]} groups
 */
export function showBoards(main, self, groups) {
  const choices = make('div', { class: 'choices' });
  const calendar = new CalendarPanel();
  const list = new BoardList(self);
  const heading = make('h1');
  const versions = make('div', { class: 'actions paging' });
  fill(main, heading, choices, calendar.element, list.element, versions);

  const show = () => {
    const choice = choiceInUrl();
    document.title = `${titleOf(choice)} - ${tr('Leaderboards')} - Arcade`;
    fill(choices, ...choiceRows(choice, groups));
    fill(heading, tr('Leaderboards'), hasEarlierRules(choice) && make('small', { class: 'muted' }, ` ${tr('Earlier rules')}`));
    fill(versions, ...rulesLinks(choice));
    calendar.show(choice);
    list.follow(choice, scrollToPlace);
  };
  main.addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    history.replaceState({ scrollY }, '');
    // Another board is shown without loading the page again, so that the keyboard focus is kept.
    if (!link.href.startsWith(urlOf('leaderboards/'))) return;
    event.preventDefault();
    if (link.href === location.href) return;
    history.pushState(null, '', link.href);
    if (link.closest('.paging')) scrollTo(0, 0);
    show();
  });
  addEventListener('popstate', show);
  show();
}
