// The service worker. The build puts `BUILD` before it: a version, and each file with a mark of its contents.
//
// Each build has a cache of its own, which takes only files that match their marks. A new build takes
// over only once it holds every language that the old one held, so a half-finished upload changes nothing.
"use strict";
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const TOP = worker.registration.scope;
// The scope keeps two copies of the site on one host apart.
const FAMILY = `parlour ${TOP} `;
const CACHE = FAMILY + BUILD.version;
const FILES = new Map(BUILD.files.map((file) => [decodeURIComponent(file[0]), file]));

/** @type {(language: string) => string} */
const stamp = (language) => `${TOP}.stored/${language}`;

/** @type {() => Promise<string[]>} */
const earlierCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

/** @type {(address: string) => Promise<Response | undefined>} */
const fromEarlier = async (address) => {
  for (const cacheName of (await earlierCaches()).reverse()) {
    const response = await caches.match(address, { cacheName });
    if (response) return response;
  }
  return undefined;
};

/**
 * A copy of the response if it is this build's file. The copy has forgotten any redirect, as it must to answer a navigation.
 * @type {(response: Response | undefined, file: BuildFile) => Promise<Response | undefined>}
 */
const verified = async (response, [, mark, , isPage]) => {
  if (!response?.ok) return undefined;
  const bytes = await response.arrayBuffer();
  const digest = async () => [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))].map((byte) => byte.toString(16).padStart(2, "0"));
  const sound = isPage ? new TextDecoder().decode(bytes).includes(`<!--${mark}-->`) : (await digest()).join("").startsWith(mark);
  return sound ? new Response(bytes, { headers: { "content-type": response.headers.get("content-type") ?? "" } }) : undefined;
};

/** @type {(cache: Cache, file: BuildFile) => Promise<void>} */
const storeFile = async (cache, file) => {
  const address = TOP + file[0];
  if (await cache.match(address)) return;
  const response =
    (await verified(await fromEarlier(address), file)) ??
    (await verified(await fetch(address, { cache: "no-cache" }), file)) ??
    (await verified(await fetch(address, { cache: "reload" }), file));
  if (!response) throw new Error(`${file[0]} is missing, or not from this build`);
  await cache.put(address, response);
};

/** @type {(language: string) => Promise<void>} */
const store = async (language) => {
  const cache = await caches.open(CACHE);
  // Assets go first, so that no stored page lacks them.
  for (const pages of [0, 1]) {
    const queue = BUILD.files.filter((file) => file[3] === pages && (file[2] === "" || file[2] === language));
    const work = async () => {
      for (let file = queue.pop(); file; file = queue.pop()) await storeFile(cache, file);
    };
    await Promise.all([work(), work(), work(), work()]);
  }
  await cache.put(stamp(language), new Response());
};

/** @type {(request: Request) => Promise<Response>} */
const respond = async (request) => {
  const path = decodeURIComponent(new URL(request.url).pathname.slice(new URL(TOP).pathname.length));
  // Some hosts drop `.html` and `index.html` from addresses.
  const file = FILES.get(path) ?? FILES.get(`${path}.html`) ?? (/(^|\/)$/.test(path) ? FILES.get(`${path}index.html`) : undefined);
  const stored = file ? await caches.match(TOP + file[0], { cacheName: CACHE }) : undefined;
  // A tab from before an upload may still ask for its own assets.
  const kept = stored ?? (/\.[0-9a-f]{10}\.\w+$/.test(path) ? await fromEarlier(request.url) : undefined);
  if (kept) return kept;
  try {
    return await fetch(request);
  } catch (error) {
    const lost = request.mode === "navigate" && !file && (await caches.match(`${TOP}404.html`, { cacheName: CACHE }));
    if (!lost) throw error;
    return new Response(lost.body, { status: 404, headers: lost.headers });
  }
};

worker.addEventListener("install", (event) => {
  const install = async () => {
    for (const language of new Set(BUILD.files.map((file) => file[2]))) {
      if (await fromEarlier(stamp(language))) await store(language);
    }
    await worker.skipWaiting();
  };
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
  const activate = async () => {
    // The newest earlier cache that was ever complete stays, for the tabs that are still open on it.
    let spared = false;
    for (const name of (await earlierCaches()).reverse()) {
      const whole = (await (await caches.open(name)).keys()).some(({ url }) => url.startsWith(stamp("")));
      if (whole && !spared) spared = true;
      else await caches.delete(name);
    }
    await worker.clients.claim();
  };
  event.waitUntil(activate());
});

worker.addEventListener("message", (event) => {
  const { language, store: wanted } = /** @type {{language: string, store: boolean}} */ (event.data);
  const isStored = async () => Boolean(await caches.match(stamp(language), { cacheName: CACHE }));
  const answer = async () => {
    if (wanted && !(await isStored())) await store(language).catch(() => undefined);
    event.ports[0]?.postMessage(await isStored());
  };
  event.waitUntil(answer());
});

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(TOP)) event.respondWith(respond(event.request));
});
