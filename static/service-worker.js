// Keeps one release whole for use offline. The page registers this script with the release's ids in
// its address, so each release gets a worker and a cache of its own.
//
// The page itself always comes from the network if there is one. Every other file has a hash or an
// id in its address, so a kept copy can never stand in for a file of another release.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const CACHE = SITE + location.search;

/** How long a page that is kept waits for a network that does not answer. */
const PATIENCE_MS = 3000;

/** @param {string} cache */
function releaseOf(cache) {
  const ids = new URL(cache).searchParams;
  return { page: ids.get("page") ?? "", workers: ids.get("workers") ?? "", script: ids.get("script") ?? "" };
}

const RELEASE = releaseOf(CACHE);

/** What the page fetches besides the files that it names. All else is kept once it is used. */
const UNNAMED = [
  ...["worker-loader.js", "worker.js", "worker_bg.wasm"].map((it) => `${it}?build=${RELEASE.workers}`),
  ...["worker-loader.js", "on-demand/study.js", "on-demand/study_bg.wasm"].map((it) => `${it}?build=${RELEASE.workers}&study`),
  ...["on-demand/annex.js", "on-demand/annex_bg.wasm"].map((it) => `${it}?build=${RELEASE.page}`),
];

/** This site's caches, the oldest first. Other sites may share its origin. */
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(`${SITE}?`));

/** @param {string} url */
const isOfRelease = (url) => [RELEASE.page, RELEASE.workers].includes(new URL(url).searchParams.get("build") ?? "none");

async function fetchPage() {
  const page = await fetch(SITE, { cache: "no-cache" });
  const html = await page.clone().text();
  if (!page.ok || !html.includes(RELEASE.script)) throw new Error("The site has another release.");
  return { page, named: [...html.matchAll(/<link[^>]* href="([^"]+)"/g)].map(([, address]) => address) };
}

async function install() {
  const earlier = (await ownCaches()).findLast((name) => name !== CACHE);
  const { named } = await fetchPage();
  const cache = await caches.open(CACHE);
  await cache.addAll([...new Set([...named, ...UNNAMED])]);
  if (earlier) await renew(earlier);
  // Asked again, in case a release came in between.
  await cache.put(SITE, (await fetchPage()).page);
  await worker.skipWaiting();
}

/**
 * Fetches this release's version of what was used in an earlier one, such as Python.
 * @param {string} earlier
 */
async function renew(earlier) {
  const { page, workers } = releaseOf(earlier);
  for (const { url } of await (await caches.open(earlier)).keys()) {
    await keep(url.replace(`build=${page}`, `build=${RELEASE.page}`).replace(`build=${workers}`, `build=${RELEASE.workers}`));
  }
}

/**
 * A file that cannot be kept, as when storage is full, is simply fetched again when it is needed.
 * @param {string} url
 * @param {Response} [response]
 */
async function keep(url, response) {
  try {
    const cache = await caches.open(CACHE);
    if (!isOfRelease(url) || (await cache.match(url, { ignoreVary: true }))) return;
    response ??= await fetch(url);
    if (response.ok) await cache.put(url, response);
  } catch {
    return;
  }
}

/** The last whole release stays, for the tabs that still run it. */
async function activate() {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const pages = await Promise.all(others.map((cacheName) => caches.match(SITE, { cacheName })));
  const spared = pages.findLastIndex(Boolean);
  await Promise.all(others.map((name, index) => index === spared || caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function servePage(request) {
  const kept = await caches.match(SITE, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then((it) => (it.status >= 500 ? kept : it), () => kept);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

/** @param {FetchEvent} event */
async function serveFile(event) {
  const { request } = event;
  for (const cacheName of await ownCaches()) {
    const kept = await caches.match(request, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  const response = await fetch(request);
  if (isOfRelease(request.url)) event.waitUntil(keep(request.url, response.clone()));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page names what it fetched before this worker took over.
worker.addEventListener("message", (event) => String(event.data).startsWith(SITE) && event.waitUntil(keep(event.data)));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(SITE)) return;
  if (mode !== "navigate") return event.respondWith(serveFile(event));
  if (/^(index\.html)?($|[?#])/.test(url.slice(SITE.length))) event.respondWith(servePage(event.request));
});
