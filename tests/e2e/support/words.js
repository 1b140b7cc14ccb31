// What a language's PO file says, for tests that work a page in that language.

import { readFileSync } from 'node:fs';

/** Returns a function from an English sentence and its values to the translation. */
export function wordsIn(name) {
  const file = readFileSync(new URL(`../../../locales/${name}.po`, import.meta.url), 'utf8');
  const pairs = [...file.matchAll(/^(msgctxt .*\n)?msgid (".*")\n(?:msgid_plural .*\n)?msgstr\S* (".*")/gm)];
  const sentences = new Map(pairs.filter(([, context]) => !context).map(([, , source, text]) => [JSON.parse(source), JSON.parse(text)]));
  return (source, values = {}) => sentences.get(source).replace(/\{(\w+)\}/g, (_, place) => values[place]);
}
