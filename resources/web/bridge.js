// Linked into the program by Emscripten: the way out of ui/platform/browser/page.cpp.
addToLibrary({
  arcwiseCallPage__deps: ['$UTF8ToString', '$stringToNewUTF8'],
  /** @type {(message: number) => number} */
  arcwiseCallPage: message => {
    const [service, details] = JSON.parse(UTF8ToString(message));
    return stringToNewUTF8(JSON.stringify([Module.services[service](...details) ?? null]));
  },
});
