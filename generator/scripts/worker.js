// The service worker. The build puts `BUILD` before it, which lists the files that are stored ahead.
//
// Each build has its own caches. A listed file that matches its mark is answered from the cache. For any other, the
// network comes first, and a stored copy is only for when that fails. So no copy can hide a newer file.
"use strict";
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const TOP = worker.registration.scope;
// The scope keeps two copies of the site on one host apart.
const FAMILY = `parlour ${TOP} `;
const CACHE = FAMILY + BUILD.version;
/** Ends the name of a build's second cache, for what its visitor has read. */
const READ = " read";
const LARGEST_READ = 5_000_000;
const MOST_READ = 200;
/** In milliseconds: how long an upload that lacks its scripts or styles is taken to be still under way. */
const PATIENCE = 3_600_000;
const HASHED = /\.[0-9a-f]{10}\.\w+$/;
const CODE = /\.(css|js|wasm)$/;

/**
 * A file's name in the site. Some hosts drop `.html` and `index.html` from addresses, so names do too.
 * @type {(address: string) => string}
 */
const nameOf = (address) => {
  const path = new URL(address, TOP).pathname.slice(new URL(TOP).pathname.length).replace(/(^|\/)index\.html$|\.html$/, "$1");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
};

const FILES = new Map(BUILD.files.map((file) => [nameOf(file[0]), file]));

/**
 * Where a copy is kept that matches no mark. Some hosts redirect to lower case.
 * @type {(name: string) => string}
 */
const spare = (name) => `${TOP}.copy?${encodeURIComponent(name.toLowerCase())}`;

/** @type {(language: string) => string} */
const stamp = (language) => `${TOP}.stored/${language}`;

/**
 * The newest comes first.
 * @type {() => Promise<string[]>}
 */
const family = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY)).reverse();

let isRemoved = false;

/**
 * Opening a cache makes it, so work that is still under way must open none once the worker has removed itself.
 * @type {(name: string) => Promise<Cache>}
 */
const openCache = (name) => (isRemoved ? Promise.reject(new Error("the worker is removed")) : caches.open(name));

/** @type {(address: string) => Promise<Response | undefined>} */
const fromThisBuild = (address) => caches.match(address, { cacheName: CACHE });

/** @type {(...addresses: string[]) => Promise<Response | undefined>} */
const fromAnyBuild = async (...addresses) => {
  for (const cacheName of await family()) {
    for (const address of addresses) {
      const response = await caches.match(address, { cacheName });
      if (response) return response;
    }
  }
  return undefined;
};

/** @type {(response: Response) => string} */
const typeOf = (response) => response.headers.get("content-type") ?? "";

/**
 * A response that has forgotten any redirect, as it must to answer a navigation.
 * @type {(body: BodyInit, original: Response) => Response}
 */
const copy = (body, original) => new Response(body, { headers: { "content-type": typeOf(original) } });

// Storing ahead.

/**
 * As the build's `digest.rs` has it.
 * @type {(bytes: BufferSource) => Promise<string>}
 */
const digest = async (bytes) => {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 5);
  return [...sum].map((byte) => byte.toString(16).padStart(2, "0")).join("");
};

/** @type {(bytes: ArrayBuffer, file: BuildFile) => Promise<boolean>} */
const matches = async (bytes, [, mark, , isPage]) => (isPage ? new TextDecoder().decode(bytes).includes(mark) : (await digest(bytes)) === mark);

/**
 * Whether the file could be stored. A page keeps its mark through a host's rewriting, so one without it is of another
 * build. Any other file that differs may only have been minified or recompressed, and is kept as a spare.
 * @type {(cache: Cache, file: BuildFile) => Promise<boolean>}
 */
const storeFile = async (cache, file) => {
  const [address, aside] = [TOP + file[0], spare(nameOf(file[0]))];
  if (await cache.match(address)) return true;
  const read = file[3] ? undefined : await cache.match(aside);
  const elsewhere = [
    () => fromAnyBuild(address),
    () => fetch(address, { cache: HASHED.test(address) ? "default" : "no-cache" }),
    () => fetch(address, { cache: "reload" }),
  ];
  let differing;
  for (const source of read ? [() => read] : elsewhere) {
    const response = await source();
    differing = undefined;
    if (!response?.ok) continue;
    const bytes = await response.arrayBuffer();
    differing = copy(bytes, response);
    if (await matches(bytes, file)) return cache.put(address, differing).then(() => true);
  }
  // Some hosts answer for a missing file with a page.
  if (!differing || file[3] || typeOf(differing).includes("html")) return false;
  return cache.put(aside, differing).then(() => true);
};

/**
 * Stores the script that a page falls back on where the host refuses a wasm file. Its name holds its mark.
 * @type {(cache: Cache, file: BuildFile) => Promise<boolean>}
 */
const storeStandIn = async (cache, [, , language, , path]) => path !== undefined && storeFile(cache, [path, path.split(".").at(-2) ?? "", language, 0]);

/** @type {(cache: Cache, queue: BuildFile[]) => Promise<boolean>} */
const storeAll = async (cache, queue) => {
  let whole = true;
  const work = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const isStored = (await storeFile(cache, file).catch(() => false)) || (await storeStandIn(cache, file).catch(() => false));
      if (!isStored) whole = false;
    }
  };
  await Promise.all([work(), work(), work(), work()]);
  return whole;
};

/**
 * Stores what it can of a language, and tells whether the host had the scripts and styles. Those go first, so that no
 * stored page lacks them.
 * @type {(language: string) => Promise<boolean>}
 */
const store = async (language) => {
  const cache = await openCache(CACHE);
  const files = BUILD.files.filter((file) => file[2] === "" || file[2] === language);
  if (!(await storeAll(cache, files.filter((file) => CODE.test(file[0]))))) return false;
  if (await storeAll(cache, files.filter((file) => !CODE.test(file[0])))) await cache.put(stamp(language), new Response());
  return true;
};

// Storing what is read.

/** @type {(address: string, response: Response) => boolean} */
const isWorthKeeping = (address, { status, headers }) => {
  const [, last = NaN, length = NaN] = /^bytes 0-(\d+)\/(\d+)$/.exec(headers.get("content-range") ?? "") ?? [];
  const whole = status === 200 || (status === 206 && Number(last) + 1 === Number(length));
  // Other programs may share the host, and their answers may be for one person or one query.
  const open = !new URL(address).search && !/no-store|private/.test(headers.get("cache-control") ?? "");
  return whole && open && Number(headers.get("content-length")) <= LARGEST_READ && !address.endsWith(".zip");
};

/** @type {(name: string) => Promise<boolean>} */
const isGuarded = async (name) => {
  const scopes = [...name.matchAll(/\/|$/g)].map(({ index }) => name.slice(0, index + 1).toLowerCase());
  const digests = await Promise.all(scopes.map((scope) => digest(new TextEncoder().encode(scope))));
  return digests.some((sum) => BUILD.guarded.includes(sum));
};

/** @type {(name: string, response: Response) => Promise<void>} */
const keep = async (name, response) => {
  // A worker that has removed itself may still have tabs.
  if (!(await caches.has(CACHE)) || (await isGuarded(name))) return;
  if (FILES.has(name)) return (await openCache(CACHE)).put(spare(name), response);
  const cache = await openCache(CACHE + READ);
  await cache.put(spare(name), response);
  for (const oldest of (await cache.keys()).slice(0, -MOST_READ)) await cache.delete(oldest);
};

/** @type {(name: string) => Promise<void>} */
const forget = async (name) => {
  for (const cacheName of await family()) await (await openCache(cacheName)).delete(spare(name));
};

/**
 * The same response, which is kept if the page reads it to its end. So no more is downloaded than the page asks for.
 * @type {(name: string, response: Response) => Response}
 */
const keptOnceRead = (name, response) => {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  let length = 0;
  const watcher = new TransformStream({
    transform(/** @type {Uint8Array<ArrayBuffer>} */ part, page) {
      length += part.length;
      if (length <= LARGEST_READ) parts.push(part.slice());
      page.enqueue(part);
    },
    async flush() {
      if (length <= LARGEST_READ) await keep(name, copy(new Blob(parts), response)).catch(() => undefined);
    },
  });
  return new Response(response.body?.pipeThrough(watcher), response);
};

/**
 * Keeps what a page loaded before there was a worker, if the browser still has it.
 * @type {(address: string) => Promise<void>}
 */
const keepEarlierRead = async (address) => {
  if (!address.startsWith(TOP) || FILES.has(nameOf(address))) return;
  const response = await fetch(address, { mode: "same-origin", cache: "only-if-cached" });
  if (isWorthKeeping(address, response)) await keptOnceRead(nameOf(address), response).arrayBuffer();
};

// Answering.

/**
 * The part of a stored file that was asked for. Safari plays no sound or film that comes whole.
 * @type {(request: Request, response: Response) => Promise<Response>}
 */
const ranged = async (request, response) => {
  const [, from = "", to = ""] = /^bytes=(\d*)-(\d*)$/.exec(request.headers.get("range") ?? "") ?? [];
  if (!from && !to) return response;
  const file = await response.blob();
  const start = from ? Number(from) : Math.max(0, file.size - Number(to));
  const end = from && to ? Math.min(Number(to) + 1, file.size) : file.size;
  if (start >= end) return new Response(null, { status: 416, headers: { "content-range": `bytes */${file.size}` } });
  const headers = {
    "accept-ranges": "bytes",
    "content-length": String(end - start),
    "content-range": `bytes ${start}-${end - 1}/${file.size}`,
    "content-type": typeOf(response),
  };
  return new Response(file.slice(start, end), { status: 206, headers });
};

/** @type {(name: string) => Promise<Response | undefined>} */
const anyCopy = (name) => {
  const file = FILES.get(name) ?? [...FILES].find((listed) => listed[0].toLowerCase() === name.toLowerCase())?.[1];
  return fromAnyBuild(...(file ? [TOP + file[0]] : []), spare(name));
};

/**
 * The page that says why there is no other. It is in a stored language, so that its way home works: if it can be, that
 * of the address or of the page that led there. Whoever opens home afresh is taken straight to that language's.
 * @type {(request: Request) => Promise<Response | undefined>}
 */
const notStored = async ({ url, referrer }) => {
  const isNear = (/** @type {string} */ folder) => [url, referrer].some((address) => address.toLowerCase().startsWith((TOP + folder).toLowerCase()));
  const isOpeningHome = !referrer.startsWith(TOP) && BUILD.languages.some(([, folder]) => folder.toLowerCase() === nameOf(url).toLowerCase());
  for (const [language, folder, page] of [...BUILD.languages.filter(([, folder]) => folder && isNear(folder)), ...BUILD.languages]) {
    if (!(await fromAnyBuild(stamp(language)))) continue;
    if (isOpeningHome && folder !== nameOf(url)) return Response.redirect(`${TOP}${folder}index.html`);
    const headers = { "content-type": "text/html; charset=utf-8" };
    return new Response(page.replace("<head>", () => `<head><base href="${TOP}">`), { status: 503, headers });
  }
  return undefined;
};

/** @type {(request: Request) => Promise<Response>} */
const respond = async (request) => {
  const name = nameOf(request.url);
  const file = FILES.get(name);
  // A tab from before an upload may still ask for its own assets.
  const stored = (file && (await fromThisBuild(TOP + file[0]))) ?? (HASHED.test(name) ? await fromAnyBuild(request.url) : undefined);
  if (stored) return ranged(request, stored);
  let response;
  try {
    // The browser's own cache could hide a new build too. Any options would cost a request its range.
    response = await (HASHED.test(name) || request.headers.has("range") ? fetch(request) : fetch(request, { cache: "no-cache" }));
  } catch (error) {
    const kept = await anyCopy(name);
    const answer = kept ? await ranged(request, kept) : request.mode === "navigate" && (await notStored(request));
    if (answer) return answer;
    throw error;
  }
  // A listed file that the host lacks is yet to be uploaded. Any other has been taken down.
  if (response.status === 404 && file) return (await anyCopy(name)) ?? response;
  if (response.status === 404) await forget(name).catch(() => undefined);
  return isWorthKeeping(request.url, response) ? keptOnceRead(name, response) : response;
};

// Coming and going.

/**
 * Whether the host answers for this script with something else. A browser keeps a worker whose script has gone.
 * @type {() => Promise<boolean>}
 */
const isReplaced = async () => {
  const response = await fetch(worker.location.href, { cache: "no-store", redirect: "manual" }).catch(() => undefined);
  if (!response) return false;
  return [401, 403, 404, 410].includes(response.status) || response.type === "opaqueredirect" || (response.ok && typeOf(response).includes("html"));
};

worker.addEventListener("install", (event) => {
  /** Whether the host seems to be in the middle of an upload. */
  const isUnderWay = async () => {
    const cache = await openCache(CACHE);
    const begun = Number((await (await cache.match(`${TOP}.begun`))?.text()) ?? Date.now());
    await cache.put(`${TOP}.begun`, new Response(String(begun)));
    for (const [language] of BUILD.languages) {
      const lacking = (await fromAnyBuild(stamp(language))) && !(await store(language));
      if (lacking && Date.now() - begun < PATIENCE) return true;
    }
    return false;
  };
  const install = async () => {
    // Storage that is full is no reason to keep a visitor on the old build.
    if (await isUnderWay().catch(() => false)) throw new Error("the upload is not finished");
    await worker.skipWaiting();
  };
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
  const activate = async () => {
    // The newest earlier build that was ever whole stays, for its open tabs and for what this one lacks.
    const builds = [CACHE];
    for (const name of await family()) {
      const whole = (await (await openCache(name)).keys()).some(({ url }) => url.startsWith(stamp("")));
      if (whole && name !== CACHE && builds.length === 1) builds.push(name);
    }
    for (const name of await family()) if (!builds.some((build) => name.startsWith(build))) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(activate());
});

worker.addEventListener("message", (event) => {
  const { language, store: wanted, doubt, read = [] } = /** @type {PageMessage} */ (event.data);
  const isStored = async () => Boolean(await fromThisBuild(stamp(language)));
  const answer = async () => {
    if (doubt && (await isReplaced())) {
      isRemoved = true;
      await worker.registration.unregister();
      for (const name of await family()) await caches.delete(name);
    } else if (wanted) {
      await Promise.allSettled([(await isStored()) || store(language), ...read.map(keepEarlierRead)]);
    }
    event.ports[0]?.postMessage(await isStored());
  };
  event.waitUntil(answer());
});

worker.addEventListener("fetch", (event) => {
  // A relay may stand under the site's own address, and what it says must not be stored.
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(TOP) && !url.endsWith("since=all")) event.respondWith(respond(event.request));
});
