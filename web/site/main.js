import { read } from '../common/api.js';
import { fill, find, make } from '../common/dom.js';
import { codeIn } from '../common/invitation.js';
import { languagePicker } from '../common/language.js';
import { signIn } from '../common/password.js';
import { currentRoute, urlOf } from '../common/routes.js';
import { Profile } from '../common/profiles.js';
import { loadWords, tr } from '../common/words.js';
import { showBoards } from './boards.js';
import { goneCourse, showCourse } from './course.js';
import { showCup } from './cup.js';
import { showFront } from './front.js';
import { GroupPage } from './group.js';
import { showPlayer } from './player.js';
import { emptyState } from './rows.js';
import { showTour } from './tour.js';
import { offerWayBack } from './way_back.js';

/** @param {HTMLElement} main */
function showMissing(main) {
  const { view, subject } = currentRoute();
  document.title = `${tr('No such page')} - Arcade`;
  if (view === 'courses' && /^[\da-f]{16}$/.test(codeIn(subject))) return fill(main, goneCourse());
  const text = tr('Check the address for a typing mistake, or for a part that was cut off.');
  fill(main, make('h1', {}, tr('There is no such page')), emptyState(text, tr('Front page'), urlOf('')));
}

/** @param {import('../common/password.js').Question} question */
function showQuestion({ heading, text, form }) {
  fill(find('main'), make('section', { class: 'question panel' }, make('h1', {}, heading), make('p', { class: 'muted' }, text), form));
}

/**
 * The server works the id out from the token, which is all that a restored identity has.
 * @param {Profile} profile
 * @returns {Promise<import('../common/api.js').Visitor>}
 */
async function visitorOf({ identity }) {
  const remembered = { id: identity?.id, groups: [], tour: [], courses: [] };
  return identity ? read('identity').catch(() => remembered) : remembered;
}

// Not at the top level, where Safari's `await` is faulty.
async function show() {
  await loadWords();
  find('header nav').prepend(languagePicker());
  const profile = Profile.ofThisTab();
  // These pages do without it, and the game's page tries again.
  await profile.renewOrRestore().catch(() => {});
  profile.styleThePage();
  await signIn(profile, showQuestion);
  offerWayBack();
  addEventListener('pageshow', ({ persisted }) => persisted && offerWayBack());
  const visitor = await visitorOf(profile);
  const { id: self, groups } = visitor;
  if (self) Object.assign(find('#own-page'), { href: urlOf(`players/${self}`), hidden: false });
  const main = find('main');
  const { view, subject } = currentRoute();
  main.classList.toggle('narrow', view !== '');
  if (document.body.dataset.page === 'missing.html') showMissing(main);
  else if (view === 'leaderboards') showBoards(main, self, groups);
  else if (view === 'tour') showTour(main, visitor);
  else if (view === 'courses') showCourse(main, codeIn(subject), visitor);
  else if (view === 'players') showPlayer(main, subject, visitor);
  else if (view === 'groups') new GroupPage(codeIn(subject), profile, self).show(main);
  else if (view === 'cups') showCup(main, codeIn(subject), profile, self);
  else showFront(main);
  const ofTour = view === 'tour' || view === 'courses';
  document.body.classList.toggle('has-own-play', ofTour);
  // The browser brings a page back from its cache, and the visitor may have won a medal meanwhile.
  if (ofTour) addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

show();
