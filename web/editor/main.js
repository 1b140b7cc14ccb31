// The page /editor. It is the play page, with a program that has the editor too.

import { explain } from '../common/api.js';
import { currentRoute, urlOf } from '../common/routes.js';
import { tr } from '../common/words.js';
import { launch } from '../play/launch.js';
import { downloadFile, draftFolder, receiveFiles } from './files.js';

/**
 * @typedef {object} Editor As client/platform/browser/editor_bindings.cpp offers it.
 * @property {(remixOf: string) => void} open "My courses", with a remix over it unless that is empty.
 * @property {(draft: string) => void} edit
 * @property {(fileName: string, bytes: ArrayBuffer) => void} openFile
 * @property {() => boolean} keepsAll False if a draft will be lost with the page.
 *
 * @typedef {{Editor: new (state: object, files: object) => Editor, maxCourseBytes: number}} EditorProgram
 */

/**
 * A reload leads back to what the address bar holds.
 * @param {string} [draft]
 */
function showInUrl(draft) {
  history.replaceState(null, '', urlOf('editor/', { draft }));
}

/** @type {import('../play/game.js').StartEditor} */
function startEditor({ program, client, devices, signal }) {
  const { Editor, maxCourseBytes } = /** @type {typeof program & EditorProgram} */ (program);
  const pick = receiveFiles(openFile, signal);
  const editor = new Editor(client.state(), {
    ...draftFolder,
    save: (/** @type {string} */ name, /** @type {string} */ text) => devices.withGesture(() => downloadFile(name, text)),
    pick: () => devices.withGesture(pick),
    // A draft also closes when the client stops, and when a room takes its place.
    noteOpen: (/** @type {string} */ draft) => !signal.aborted && (draft || currentRoute().view === 'editor') && showInUrl(draft),
  });

  /** @param {File} file */
  async function openFile(file) {
    // One byte too many is enough for the editor to refuse it.
    const bytes = await file.slice(0, maxCourseBytes + 1).arrayBuffer().catch(explain);
    if (signal.aborted) return;
    if (typeof bytes === 'string') client.notify(bytes, true);
    else editor.openFile(file.name, bytes);
  }

  addEventListener('beforeunload', (event) => editor.keepsAll() || event.preventDefault());
  const { query } = currentRoute();
  editor.open(query.get('remix') ?? '');
  const draft = query.get('draft');
  // One that has been deleted since leaves the player at the list.
  if (draft && draftFolder.read(draft) !== undefined) editor.edit(draft);
  return (remixOf) => {
    showInUrl();
    editor.open(remixOf);
  };
}

launch({ programName: 'full', entryFor: async () => ({ card: { heading: tr('Welcome') }, label: tr('Play') }), startEditor });
