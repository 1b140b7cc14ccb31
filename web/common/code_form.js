// The form that takes a room's code, or a whole invitation.

import { make, makeForm, VERBATIM } from './dom.js';
import { invitationIn, roomUrl } from './invitation.js';
import { tr } from './words.js';

/**
 * @param {object} [start] What the form starts with.
 * @param {string} [start.code]
 * @param {import('./invitation.js').Role} [start.role]
 */
export function codeForm({ code = '', role = 'play' } = {}) {
  const field = make('input', {
    ...VERBATIM,
    class: 'field code',
    'aria-label': tr('Room code'),
    placeholder: tr('Room code'),
    value: code,
    required: '',
    autocapitalize: 'characters',
  });
  const submit = make('button', { class: 'button large' }, role === 'play' ? tr('Join') : tr('Watch'));
  return makeForm([field, submit], () => {
    const typed = invitationIn(field.value);
    location.assign(roomUrl(typed.code, role === 'play' ? typed.role : role));
  });
}
