// What this page shows the server with each request.

/** @typedef {{password?: string, token?: string}} Credentials */

/** Set once the page knows its visitor. @type {Credentials} */
export const credentials = {};

/**
 * @param {Credentials} shown
 * @returns {Record<string, string>}
 */
export function headersOf({ password, token }) {
  // A header holds bytes, and the server reads them as UTF-8.
  const bytes = String.fromCharCode(...new TextEncoder().encode(password));
  return { ...(password && { Authorization: `Bearer ${bytes}` }), ...(token && { 'Arcade-Token': token }) };
}
