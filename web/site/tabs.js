// Links between the views of one page. They load nothing again, so the keyboard's focus is kept.

import { make } from '../common/dom.js';
import { tr } from '../common/words.js';
import { linkButton } from './rows.js';

/**
 * Nothing, if there is no choice.
 * @param {string} name
 * @param {{label: string, href: string}[]} tabs
 * @param {string} current The `href` of the view that is shown.
 */
export function tabRow(name, tabs, current) {
  const links = tabs.map(({ label, href }) => linkButton(label, href, { 'aria-current': href === current && 'true', 'data-key': label }));
  return tabs.length > 1 && make('nav', { class: 'tabs', 'aria-label': name }, ...links);
}

/**
 * @param {import('../common/api.js').Person[]} groups The visitor's own.
 * @param {string | undefined} chosen
 * @param {(group: string | undefined) => string} urlFor
 */
export function groupTabs(groups, chosen, urlFor) {
  const linked = chosen && !groups.some(({ id }) => id === chosen) ? [{ id: chosen, name: tr('This group') }] : [];
  const tabs = [{ id: undefined, name: tr('Everyone') }, ...groups, ...linked].map(({ id, name }) => ({ label: name, href: urlFor(id) }));
  const row = tabRow(tr('Players'), tabs, urlFor(chosen));
  if (row) row.classList.add('names');
  return row;
}

/** The rows come after the page has loaded, which is too late for the browser to do this itself. */
export function scrollToPlace() {
  if (history.state?.scrollY !== undefined) scrollTo(0, history.state.scrollY);
  else document.querySelector('.row.sought')?.scrollIntoView({ block: 'center' });
}

/**
 * Calls `show` now, and whenever the visitor goes to another URL that begins with `prefix`.
 * @param {HTMLElement} main
 * @param {string} prefix
 * @param {() => void} show
 * @param {Element} top Where the view goes when a list's page is turned.
 */
export function showInPlace(main, prefix, show, top = document.body) {
  main.addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    history.replaceState({ scrollY }, '');
    if (!link.href.startsWith(prefix)) return;
    event.preventDefault();
    if (link.href === location.href) return;
    history.pushState(null, '', link.href);
    if (link.closest('.paging')) top.scrollIntoView();
    show();
  });
  addEventListener('popstate', show);
  show();
}
