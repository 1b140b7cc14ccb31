// For someone who has pressed the browser's Back in a room: the way back to it.

import { read } from '../common/api.js';
import { find, make } from '../common/dom.js';
import { invitationIn } from '../common/invitation.js';
import { LAST_ROOM, tabStorage } from '../common/storage.js';
import { tr } from '../common/words.js';
import { linkButton } from './rows.js';

/** Call it whenever a page is shown, also from the browser's cache. */
export async function offerWayBack() {
  document.querySelector('#way-back')?.remove();
  const url = tabStorage.get(LAST_ROOM);
  if (!url) return;
  // A link without a code is that of a room whose host hides it.
  /** @type {import('../common/api.js').Room | undefined} */
  const room = url.includes('/r/') ? await read(`rooms/${invitationIn(url).code}`).catch(() => undefined) : undefined;
  if (url.includes('/r/') && !room) return tabStorage.remove(LAST_ROOM);
  const racing = room?.phase === 'countdown' || room?.phase === 'racing';
  const link = linkButton(racing ? tr('Back to your race') : tr('Back to your room'), url, { class: 'button primary large' });
  find('main').before(make('p', { id: 'way-back' }, link));
}
