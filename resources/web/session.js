// What a tab remembers through a reload, and the program's settings. Some browsers and frames refuse all storage.

const NOTE_KEY = 'arcwise ' + location.pathname;

/** @typedef {{link: string, name: string, most: number, checksum: number}} FetchedFile The file that a `#file=` link last brought. */

/** What this tab noted before it was reloaded. @type {{link: string, note: object, fetched?: FetchedFile} | undefined} */
const left = (() => {
  try {
    return JSON.parse(sessionStorage.getItem(NOTE_KEY)) ?? undefined;
  } catch {
    return undefined;
  }
})();
/** @type {FetchedFile | undefined} */
let fetched = left?.fetched;

/** @param {object | undefined} note */
function leaveNote(note) {
  try {
    sessionStorage.removeItem(NOTE_KEY);
    if (note)
      sessionStorage.setItem(NOTE_KEY, JSON.stringify({link: location.hash, note, fetched}));
  } catch {
    // A reload then starts afresh, and offers the recovery copy.
  }
}

/** FNV-1a, since a page served by plain HTTP has no crypto.subtle. @param {Blob} blob @returns {Promise<number>} */
async function checksumOf(blob) {
  return new Uint8Array(await blob.arrayBuffer()).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
}

/** @param {string} name @param {number} most @returns {Promise<Blob>} */
async function fetchLinkedFile(name, most) {
  const link = location.hash;
  fetched = undefined;
  const blob = await fileBeside(name, most);
  fetched = {link, name, most, checksum: await checksumOf(blob)};
  return blob;
}

/** After a reload the link has usually been opened already, and may have been worked on. @returns {string | undefined} */
function linkToOpen() {
  const link = location.hash;
  if (!/^#(lesson|file)=/.test(link))
    return undefined;
  if (link !== left?.link)
    return link;
  if (Object.keys(left.note.homework ?? {}).length > 0)
    return undefined;
  const fetchFailed = link.startsWith('#file=') && fetched?.link !== link;
  return fetchFailed || left.note.reopenLink === true ? link : undefined;
}

/** The program asks before it replaces unsaved work. @returns {Promise<void>} */
async function reopenChangedFile() {
  const before = fetched;
  if (before?.link !== location.hash)
    return;
  if (await checksumOf(await fileBeside(before.name, before.most)) !== before.checksum && fetched === before)
    tell('linked file changed', before.link);
}

/** Qt keeps its settings in localStorage, and stops if that throws. What the browser refuses is kept in memory instead. */
function guardSettings() {
  /** @type {Storage | undefined} */
  let stored;
  try {
    stored = localStorage;
  } catch {
    // Every setting is then refused.
  }
  /** @type {Map<string, string>} */
  const refused = new Map();
  const keys = () => [...new Set([...Object.keys(stored ?? {}), ...refused.keys()])];
  Object.defineProperty(window, 'localStorage', {value: {
    get length() { return keys().length; },
    key: index => keys()[index] ?? null,
    getItem: key => refused.get(key) ?? stored?.getItem(key) ?? null,
    setItem(key, value) {
      try {
        stored.setItem(key, value);
        refused.delete(key);
      } catch {
        refused.set(key, value);
      }
    },
    removeItem(key) {
      refused.delete(key);
      stored?.removeItem(key);
    },
  }});
}
