// Serves the page itself when the server cannot. The page fills the cache, and reads its other files from it.
self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('fetch', /** @param {FetchEvent} event */ event => {
  const folder = new URL('.', location.href).pathname;
  const path = new URL(event.request.url).pathname;
  if (event.request.mode !== 'navigate' || (path !== folder && path !== folder + 'index.html'))
    return;
  const kept = () => caches.match(folder, {cacheName: 'arcwise ' + folder});
  // A school's network that is up but leads nowhere must not hold the lesson up.
  const patience = new Promise(resolve => setTimeout(resolve, 4000)).then(kept);
  const served = fetch(event.request).then(async response => response.status < 500 ? response : await kept() ?? response, kept);
  event.respondWith(Promise.race([served, patience]).then(response => response ?? served));
});
