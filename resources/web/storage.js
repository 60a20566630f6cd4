// Keeps the program's own folder, which is in memory, in the browser's database.

const HOME = '/kept';
const RETRY_MILLISECONDS = 3000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcomeOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {Uint8Array} a @param {Uint8Array} b @returns {boolean} */
function sameBytes(a, b) {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}

/** @param {string} path @returns {string} */
function folderOf(path) {
  return path.slice(0, path.lastIndexOf('/'));
}

/** Whether all open tabs must see the same file. @param {string} path @returns {boolean} */
function isShared(path) {
  return path.includes('/homework/');
}

/** @param {string} path @returns {boolean} */
function isRecovery(path) {
  return path.includes('/recovery/');
}

/** The recovery copies of the tabs that are open. @returns {Promise<string[]>} */
async function pathsInUse() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return locks?.held.map(lock => lock.name) ?? [];
}

/** @typedef {{path: string, bytes?: Uint8Array, time: number}} Version A deleted file has no bytes. */

class KeptFiles {
  /** The latest version of each file that this tab knows of. @type {Map<string, Version & {stamp?: string}>} */
  #known = new Map();
  /** This tab's changes that the database has not confirmed. @type {Map<string, Version>} */
  #unstored = new Map();
  /** @type {Set<string>} */
  #claimed = new Set();
  #otherTabs = globalThis.BroadcastChannel && new BroadcastChannel('arcwise files');
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {unknown} */
  #openingFault;
  /** @type {number | undefined} */
  #retryTimer;
  #warned = false;
  #askedToPersist = false;
  #files;
  #warn;

  /** @param {object} files Emscripten's file system @param {(cause: string) => void} warn */
  constructor(files, warn) {
    this.#files = files;
    this.#warn = warn;
  }

  /** @param {string} [ownCopy] After a reload: this tab's recovery copy, whose lock its former self may still hold. */
  async load(ownCopy) {
    this.#files.mkdirTree(HOME);
    this.#otherTabs?.addEventListener('message', ({data}) => this.#adopt(data));
    await this.#open();
    const inUse = await pathsInUse();
    await this.#read(path => !inUse.includes(path) || (Boolean(ownCopy) && path.startsWith(ownCopy)));
  }

  /** A tab that the browser had suspended may have missed messages. @returns {Promise<void>} */
  catchUp() {
    return this.#read(isShared);
  }

  /** Takes in the unsaved work of tabs that have closed since this one opened. @returns {Promise<true>} */
  async readAbandonedWork() {
    const inUse = await pathsInUse();
    await this.#read(path => isRecovery(path) && !inUse.includes(path));
    return true;
  }

  /** Stores what has changed. It needs no later turn of the page, so it also works as the tab closes. */
  save() {
    const present = new Set(this.#pathsIn(HOME));
    let changed = false;
    for (const path of new Set([...present, ...this.#known.keys()])) {
      const before = this.#known.get(path);
      const stamp = present.has(path) ? this.#stampOf(path) : undefined;
      if (stamp === before?.stamp)
        continue;
      const bytes = stamp && this.#files.readFile(path);
      // Writing the same bytes again is not new work, and must not replace what another tab has stored since.
      if (bytes && before?.bytes && sameBytes(before.bytes, bytes)) {
        before.stamp = stamp;
        continue;
      }
      this.#record({path, bytes, time: Math.max(Date.now(), (before?.time ?? 0) + 1)}, stamp);
      changed = true;
    }
    if (changed)
      this.#storeUnstored();
  }

  /** A folder is stored whole or not at all, so an old recovery copy goes only if its replacement fits. */
  #storeUnstored() {
    const versions = [...this.#unstored.values()];
    for (const folder of new Set(versions.map(({path}) => folderOf(path))))
      this.#store(versions.filter(({path}) => folderOf(path) === folder));
  }

  async #open() {
    try {
      const opening = indexedDB.open('arcwise');
      opening.onupgradeneeded = () => opening.result.createObjectStore('files', {keyPath: 'path'});
      this.#database = await outcomeOf(opening);
      this.#database.onclose = () => this.#database = undefined;
    } catch (fault) {
      this.#openingFault = fault;
    }
  }

  /** @param {(path: string) => boolean} wanted */
  async #read(wanted) {
    try {
      const versions = await outcomeOf(this.#database.transaction('files').objectStore('files').getAll());
      versions.filter(({path}) => wanted(path)).forEach(version => this.#adopt(version));
    } catch {
      // The user is warned when there is first something to keep.
    }
  }

  /** Takes a version from the database or another tab, unless this tab has a later one. @param {Version} version */
  #adopt({path, bytes, time}) {
    if (time <= this.#known.get(path)?.time)
      return;
    if (bytes) {
      this.#files.mkdirTree(folderOf(path));
      this.#files.writeFile(path, bytes);
      this.#files.utime(path, time, time);
    } else if (this.#files.analyzePath(path).exists) {
      this.#files.unlink(path);
    }
    this.#known.set(path, {path, bytes, time, stamp: bytes && this.#stampOf(path)});
    this.#unstored.delete(path);
  }

  /** Notes a change made in this tab. @param {Version} version @param {string} [stamp] */
  #record(version, stamp) {
    const {path} = version;
    this.#known.set(path, {...version, stamp});
    this.#unstored.set(path, version);
    if (isShared(path))
      this.#otherTabs?.postMessage(version);
    // Held for as long as this tab lives, so that another does not offer to recover its work.
    if (isRecovery(path) && stamp && !this.#claimed.has(path)) {
      navigator.locks?.request(path, {mode: 'shared'}, () => new Promise(() => {})).catch(() => {});
      this.#claimed.add(path);
    }
    // Otherwise the browser may clear the database when the disk is short of space. Firefox asks the user.
    if ((isRecovery(path) || isShared(path)) && !this.#askedToPersist) {
      navigator.storage?.persist?.().catch(() => {});
      this.#askedToPersist = true;
    }
  }

  /** @param {Version[]} versions */
  #store(versions) {
    try {
      if (!this.#database)
        throw this.#openingFault ?? new DOMException('', 'InvalidStateError');
      const transaction = this.#database.transaction('files', 'readwrite');
      transaction.onabort = () => this.#fail(transaction.error);
      transaction.oncomplete = () => {
        versions.filter(version => this.#unstored.get(version.path) === version).forEach(({path}) => this.#unstored.delete(path));
        this.#warned &&= this.#unstored.size > 0;
      };
      const store = transaction.objectStore('files');
      versions.forEach(version => version.bytes ? store.put(version) : store.delete(version.path));
      transaction.commit?.();
    } catch (fault) {
      this.#fail(fault);
    }
  }

  /** @param {unknown} fault */
  #fail(fault) {
    if (!this.#warned)
      this.#warn(fault?.name ?? String(fault));
    this.#warned = true;
    this.#retryTimer ??= setTimeout(async () => {
      if (!this.#database)
        await this.#open();
      await this.catchUp();
      this.#retryTimer = undefined;
      this.#storeUnstored();
    }, RETRY_MILLISECONDS);
  }

  /** A file is replaced whole, so a new one has a new number. @param {string} path @returns {string} */
  #stampOf(path) {
    const {ino, size, mtime} = this.#files.stat(path);
    return `${ino} ${size} ${mtime.getTime()}`;
  }

  /** @param {string} folder @returns {string[]} */
  #pathsIn(folder) {
    return this.#files.readdir(folder).filter(name => name !== '.' && name !== '..' && !name.endsWith('.lock'))
        .map(name => `${folder}/${name}`)
        .flatMap(path => this.#files.isDir(this.#files.stat(path).mode) ? this.#pathsIn(path) : [path]);
  }
}
