// A group's page: today's course, the month's table, its cups and its members.

import { explain } from '../common/api.js';
import { FEATURED_MODE } from '../common/catalog.js';
import { isolated, make, makeForm, oneAtATime, VERBATIM } from '../common/dom.js';
import { changeGroup } from '../common/membership.js';
import { urlOf } from '../common/routes.js';
import { hasNamesake, pointsOf, tagOf, titleOf } from '../common/wording.js';
import { boardUrl } from './board_choice.js';
import { BoardList } from './board_list.js';
import { keepLive } from './live.js';
import { cupRow, emptyState, linkButton, linkRow, monthHeading, rankBadge, section } from './rows.js';

/** @import {Group, Person} from '../common/api.js' */
/** @import {Profile} from '../common/profiles.js' */
/** @typedef {Parameters<typeof changeGroup>[2]} Change */

const UNKNOWN = 'No group has this address. The link may have been cut off, or the last member has left.';

/** @param {Group} group */
function todaysBoard({ id, game }) {
  return { game, mode: FEATURED_MODE, course: 'daily', group: id };
}

/** @param {Group['month'][number]} member */
function monthRow(member) {
  const row = linkRow(member.name, urlOf(`players/${member.id}`), `${member.wins} ${member.wins === 1 ? 'win' : 'wins'}`);
  row.prepend(rankBadge(member.place));
  row.append(make('span', { class: 'result' }, pointsOf(member)));
  return row;
}

export class GroupPage {
  #id;
  #profile;
  #self;
  #today;
  #game = '';
  #stop = () => {};
  #problem = make('p', { class: 'warning', role: 'alert' });
  #name = make('input', { ...VERBATIM, class: 'field', dir: 'auto', required: '', placeholder: 'Your name', 'aria-label': 'Your name', 'data-key': 'name' });
  #title = make('input', { ...VERBATIM, class: 'field', dir: 'auto', required: '', placeholder: "Group's new name", 'aria-label': 'A new name for the group', 'data-key': 'title' });

  /**
   * @param {string} id
   * @param {Profile} profile
   * @param {string | undefined} self
   */
  constructor(id, profile, self) {
    this.#id = id;
    this.#profile = profile;
    this.#self = self;
    this.#today = new BoardList(self);
  }

  /**
   * @param {HTMLElement} main
   * @param {string} [month] Of the table, such as `2026-12`.
   */
  show(main, month) {
    const unknown = emptyState(UNKNOWN, 'Play now', urlOf('play/'));
    const headingOf = (/** @type {Group} */ { today }) => monthHeading({ today, month: month ?? today.slice(0, 7) }, (other) => this.show(main, other));
    this.#stop();
    this.#stop = keepLive(main, {
      path: `groups/${this.#id}`,
      query: { month },
      render: (/** @type {Group} */ group) => this.#render(group, headingOf(group)),
      refused: ({ code }) => (code === 'group_not_found' ? unknown : undefined),
    });
  }

  /**
   * @param {Group} group
   * @param {HTMLElement} tableHeading
   */
  #render(group, tableHeading) {
    document.title = `${group.name} - Arcade`;
    if (group.game !== this.#game) this.#today.follow(todaysBoard(group));
    this.#game = group.game;
    const isMember = group.members.some(({ id }) => id === this.#self);
    const room = linkButton('Open our room', urlOf('play/', { group: group.id }), { class: `button${isMember ? ' primary' : ''}` });
    const [, table] = section("The month's table", group.month.map(monthRow), 'Nobody has points in this month. Any daily course earns them.');
    return [
      make('h1', {}, isolated(group.name)),
      make('div', { class: 'actions' }, !isMember && this.#joinForm(), room, linkButton('All our boards', boardUrl(todaysBoard(group)))),
      this.#problem,
      make('h2', {}, `Today: ${titleOf({ game: group.game, mode: FEATURED_MODE })}`),
      this.#today.element,
      tableHeading,
      table,
      ...section('Cups', group.cups.map(cupRow)),
      ...section('Members', group.members.map((member) => this.#memberRow(member, group))),
      isMember && make('div', { class: 'actions' }, this.#self === group.maker && this.#renameForm(), this.#button('Leave the group', 'Leave this group?', { action: 'leave' })),
    ];
  }

  #renameForm() {
    return makeForm([this.#title, make('button', { class: 'button' }, 'Rename')], () => this.#send({ action: 'rename', name: this.#title.value }));
  }

  #joinForm() {
    const { name } = this.#profile.settings;
    const submit = make('button', { class: 'button primary' }, 'Join the group');
    return makeForm([!name && this.#name, submit], () => this.#send({ action: 'join', name: name || this.#name.value.trim() }));
  }

  /**
   * @param {Person} member
   * @param {Group} group
   */
  #memberRow(member, { maker, members }) {
    const notes = [hasNamesake(member, members) && tagOf(member), member.id === maker && 'Maker', member.id === this.#self && 'You'];
    const row = linkRow(member.name, urlOf(`players/${member.id}`), notes.filter(Boolean).join(' · '));
    if (this.#self !== maker || member.id === maker) return row;
    const question = `Remove ${member.name}? They will not be able to join again.`;
    const remove = this.#button('Remove', question, { action: 'remove', player: member.id });
    remove.setAttribute('aria-label', `Remove ${member.name}`);
    row.append(remove);
    return row;
  }

  /**
   * @param {string} label
   * @param {string} question
   * @param {Change} change
   */
  #button(label, question, change) {
    const button = make('button', { class: 'button', 'data-key': question }, label);
    button.addEventListener('click', () => this.#send(change, question));
    return button;
  }

  #send = oneAtATime(async (/** @type {Change} */ change, /** @type {string} */ question = '') => {
    if (question && !confirm(question)) return;
    try {
      await changeGroup(this.#profile, this.#id, change);
    } catch (error) {
      this.#problem.textContent = explain(error);
      return this.#problem.scrollIntoView({ block: 'center' });
    }
    // The visitor may have become somebody, which the whole page shows.
    location.reload();
    await new Promise(() => {});
  });
}
