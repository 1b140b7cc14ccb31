// Says why the page's modules did not run, which they cannot say themselves. It is a classic script
// in old syntax, so that it runs in browsers that cannot parse them.

(() => {
  // The server has put these into the page's language.
  const { cannotStart = '', tooOld = '', partMissing = '' } = document.body.dataset;
  const OWN_FILES = new URL('..', /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

  /** @param {string} cause */
  function report(cause) {
    const heading = document.createElement('h1');
    const text = document.createElement('p');
    const place = /** @type {HTMLElement} */ (document.querySelector('#card, body > main:not(#gate)'));
    heading.textContent = cannotStart;
    text.textContent = cause;
    place.textContent = '';
    place.appendChild(heading);
    place.appendChild(text);
  }

  /** @param {ErrorEvent} event */
  function onError(event) {
    // A proxy or an extension may have added scripts, which the page does without.
    const source = event.target instanceof HTMLScriptElement ? event.target.src : event.filename;
    if (!source || !source.startsWith(OWN_FILES)) return;
    if (event.target instanceof HTMLScriptElement) {
      report(partMissing);
    } else if (event.error instanceof SyntaxError) {
      report(`${tooOld} (${event.message})`);
    } else {
      report(event.message);
    }
  }

  if (!('noModule' in HTMLScriptElement.prototype)) report(tooOld);
  // A script's failure to load does not bubble.
  addEventListener('error', onError, true);
  // By then the modules have run, and they report their own failures.
  addEventListener('DOMContentLoaded', () => removeEventListener('error', onError, true));
})();
