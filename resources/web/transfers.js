// How files and copied data pass between the program and the user's device.

/** One byte more than the most that any reader takes, so that each can say that a file is too large. */
const MOST_UPLOAD = 200_000_001;
const BATCH = {files: 50, bytes: 2_000_000};

/** Puts a file in the program's working folder. @param {Blob} file @param {string} name @param {number} most @returns {Promise<string>} */
async function bringIn(file, name, most) {
  const bytes = new Uint8Array(await file.slice(0, most).arrayBuffer());
  const plain = name.replace(/[/:]/g, ' ');
  let free = plain;
  for (let copy = 2; program.FS.analyzePath(free).exists; ++copy)
    free = `(${copy}) ${plain}`;
  program.FS.writeFile(free, bytes, {canOwn: true});
  return free;
}

/** @param {{accept?: string, multiple?: boolean, webkitdirectory?: boolean}} options @returns {Promise<File[] | undefined>} */
function choose(options) {
  return new Promise(resolve => {
    const input = Object.assign(document.createElement('input'), {type: 'file'}, options);
    input.onchange = () => resolve([...input.files]);
    input.oncancel = () => resolve(undefined);
    input.click();
  });
}

/** The older way to copy, which also works over plain HTTP and in most frames. @param {string} text @returns {boolean} */
function copyByCommand(text) {
  let written = false;
  /** @param {ClipboardEvent} event */
  const write = event => {
    event.clipboardData.setData('text/plain', text);
    event.preventDefault();
    event.stopImmediatePropagation();
    written = true;
  };
  addEventListener('copy', write, {capture: true});
  const allowed = document.execCommand('copy');
  removeEventListener('copy', write, {capture: true});
  return allowed && written;
}

/** @param {string} type @param {BlobPart} data @returns {Promise<true>} */
async function writeToClipboard(type, data) {
  if (!navigator.clipboard?.write)
    throw new DOMException('', 'NotSupportedError');
  await navigator.clipboard.write([new ClipboardItem({[type]: new Blob([data], {type})})]);
  return true;
}

/** The files of the picked folder that the program has not read yet. @type {{name: string, file: File}[]} */
let unreadFiles = [];

/** These are among the page's `services`. */
const transfers = {
  /** @type {(accept: string) => Promise<string | undefined>} */
  async pickFile(accept) {
    const [file] = await choose({accept}) ?? [];
    return file && bringIn(file, file.name, MOST_UPLOAD);
  },
  /** Answers with the number of files. @type {() => Promise<number | undefined>} */
  async pickFolder() {
    // Phones and tablets have the attribute, but most of their pickers cannot choose a folder.
    const webkitdirectory = 'webkitdirectory' in HTMLInputElement.prototype && matchMedia('(any-pointer: fine)').matches;
    const files = await choose({multiple: true, webkitdirectory});
    if (!files)
      return undefined;
    unreadFiles = files.map(file => ({name: file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name, file}))
        .filter(({name}) => !/(^|\/)\./.test(name))
        .sort((a, b) => a.name < b.name ? -1 : 1);
    return unreadFiles.length;
  },
  /** @type {(megabytes: number) => Promise<{name: string, path?: string, fault?: string}[]>} */
  async nextPickedFiles(megabytes) {
    const batch = [];
    for (let bytes = 0; unreadFiles.length && batch.length < BATCH.files && bytes < BATCH.bytes;) {
      const {name, file} = unreadFiles.shift();
      bytes += file.size;
      batch.push(await bringIn(file, file.name, megabytes * 1e6 + 1).then(path => ({name, path}), fault => ({name, fault: fault.name})));
    }
    return batch;
  },
  /** @type {(name: string, megabytes: number) => Promise<string>} */
  fetchBeside: async (name, megabytes) => bringIn(await fetchLinkedFile(name, megabytes * 1e6 + 1), name.split('/').pop(), Infinity),
  /** @type {(name: string) => void} */
  download(name) {
    const href = URL.createObjectURL(new Blob([program.FS.readFile(name)], {type: 'application/octet-stream'}));
    Object.assign(document.createElement('a'), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  /** A sandbox drops a download without any sign. @type {() => boolean} */
  mayBlockDownloads: () => top !== self || (origin === 'null' && location.protocol !== 'file:'),
  /** @type {(text: string) => Promise<true>} */
  copyText: text => writeToClipboard('text/plain', text).catch(fault => copyByCommand(text) || Promise.reject(fault)),
  /** @type {(base64: string) => Promise<true>} */
  copyPicture: base64 => writeToClipboard('image/png', Uint8Array.from(atob(base64), letter => letter.charCodeAt(0))),
};
