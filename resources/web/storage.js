// Keeps the program's own folder, which is in memory, in the browser's database.

const HOME = '/kept';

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

class KeptFiles {
  /** What the database has from this tab, by path. @type {Map<string, {stamp: string, bytes: Uint8Array}>} */
  #stored = new Map();
  /** @type {Set<string>} */
  #claimed = new Set();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {unknown} */
  #fault;
  #warned = false;
  #files;
  #warn;

  /** @param {object} files Emscripten's file system @param {(cause: string) => void} warn */
  constructor(files, warn) {
    this.#files = files;
    this.#warn = warn;
  }

  /** @param {boolean} reloaded Then the tab that seems to be still at work may be this one's former self. */
  async load(reloaded) {
    this.#files.mkdirTree(HOME);
    try {
      const opening = indexedDB.open('arcwise');
      opening.onupgradeneeded = () => opening.result.createObjectStore('files', {keyPath: 'path'});
      this.#database = await outcomeOf(opening);
      const locks = reloaded ? undefined : await navigator.locks?.query().catch(() => undefined);
      const inUse = locks?.held.map(lock => lock.name) ?? [];
      for (const {path, bytes, time} of await outcomeOf(this.#database.transaction('files').objectStore('files').getAll())) {
        if (inUse.includes(path))
          continue;
        this.#files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        this.#files.writeFile(path, bytes);
        this.#files.utime(path, time, time);
        this.#stored.set(path, {stamp: this.#stampOf(path), bytes});
      }
    } catch (fault) {
      this.#fault = fault;
    }
  }

  /** Stores what has changed. It needs no later turn of the page, so it also works as the tab closes. */
  save() {
    const paths = this.#pathsIn(HOME);
    const gone = [...this.#stored.keys()].filter(path => !paths.includes(path));
    const changed = paths.filter(path => this.#stored.get(path)?.stamp !== this.#stampOf(path));
    if (gone.length + changed.length === 0)
      return;
    try {
      if (!this.#database)
        throw this.#fault;
      const transaction = this.#database.transaction('files', 'readwrite');
      transaction.onabort = () => this.#fail(transaction.error);
      for (const path of gone) {
        transaction.objectStore('files').delete(path);
        this.#stored.delete(path);
      }
      changed.forEach(path => this.#put(transaction.objectStore('files'), path));
      transaction.commit?.();
    } catch (fault) {
      this.#fail(fault);
    }
  }

  /** @param {IDBObjectStore} store @param {string} path */
  #put(store, path) {
    const bytes = this.#files.readFile(path);
    const before = this.#stored.get(path)?.bytes;
    this.#stored.set(path, {stamp: this.#stampOf(path), bytes});
    // A tab that is only being closed must not put its old work over what another has done since.
    if (!before || !sameBytes(before, bytes))
      store.put({path, bytes, time: Date.now()});
    // Held for as long as this tab lives, so that another does not offer to recover its work.
    if (path.includes('/recovery/') && !this.#claimed.has(path))
      navigator.locks?.request(path, {mode: 'shared'}, () => new Promise(() => {})).catch(() => {});
    this.#claimed.add(path);
  }

  /** @param {unknown} fault */
  #fail(fault) {
    if (!this.#warned)
      this.#warn(fault?.name ?? String(fault));
    this.#warned = true;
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
