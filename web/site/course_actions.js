// What a visitor can do with a course.

import { bodyOf, explain, request } from '../common/api.js';
import { credentials, headersOf } from '../common/credentials.js';
import { make, oneAtATime } from '../common/dom.js';
import { urlOf } from '../common/routes.js';
import { clockTime } from '../common/wording.js';
import { tr } from '../common/words.js';
import { ownTitleOf } from './known_courses.js';
import { linkButton, shareButton } from './rows.js';
import { courseUrl, editorUrl, playCourseUrl } from './tour_links.js';

/** @import {Course} from '../common/api.js' */

/**
 * @param {Course} course
 * @param {boolean} own The visitor has made it.
 */
export function waysToPlay(course, own) {
  const title = ownTitleOf(course);
  const message = own && !course.built ? tr('Can you beat my {result} in {title}?', { result: clockTime(course.author_ticks ?? 0), title }) : title;
  return make(
    'div',
    { class: 'actions ways' },
    linkButton(tr('Play'), playCourseUrl(course.id), { class: 'button primary large', 'aria-label': tr('Play {title}', { title }) }),
    linkButton(tr('Play with friends'), playCourseUrl(course.id, 'create')),
    shareButton(tr('Share'), courseUrl(course.id), message),
  );
}

/**
 * @param {string} label
 * @param {() => unknown} action
 */
function actionButton(label, action) {
  const button = make('button', { class: 'button', 'data-key': label }, label);
  button.addEventListener('click', oneAtATime(action));
  return button;
}

/**
 * @param {Course} course
 * @param {HTMLElement} problem Is told why it failed.
 */
async function withdraw({ id, title }, problem) {
  if (!confirm(`${tr('Withdraw “{title}”?', { title })}\n${tr('Its link stops working, and its board and replays are deleted. Your drafts stay.')}`)) return;
  try {
    const reply = await request(urlOf(`api/v1/courses/${id}`), { method: 'DELETE', headers: headersOf(credentials) });
    // Another tab may have been first.
    if (!reply.ok && reply.status !== 404) await bodyOf(reply);
    location.reload();
  } catch (error) {
    problem.textContent = explain(error);
  }
}

/**
 * @param {Course} course
 * @param {boolean} own
 */
export function otherActions(course, own) {
  const problem = make('p', { class: 'warning', role: 'alert' });
  // The browser drops whatever a file's name may not hold.
  const file = { href: URL.createObjectURL(new Blob([course.text], { type: 'text/plain' })), download: `${course.title}.txt` };
  const controls = [
    linkButton(tr('Remix'), editorUrl(course.id)),
    actionButton(tr('Save as a file'), () => make('a', file).click()),
    own && actionButton(tr('Withdraw'), () => withdraw(course, problem)),
  ];
  return [make('div', { class: 'actions even' }, ...controls), problem];
}
