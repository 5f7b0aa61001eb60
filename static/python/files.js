// Fetches Python's files from this site, once.

/** Why Python cannot run, as sentences for the user. */
export class Unavailable extends Error {}

const BROKEN = "Python could not be downloaded. Check the connection, and try again.";

/** @param {string} name */
const missing = (name) =>
  `This copy of Maze Lab was built without ${name}. Serve or build it with ./dev, which fetches ${name}, ` +
  "or use the command: maze-lab test PROGRAM.py";

/**
 * @param {string} name
 * @param {AbortSignal} signal
 */
const ask = (name, signal) => fetch(new URL(name + new URL(import.meta.url).search, import.meta.url), { signal });

/**
 * Bytes, because WebKit cannot read a Blob in the sandbox.
 * @type {Map<string, Uint8Array<ArrayBuffer>>}
 */
const fetched = new Map();

/**
 * One of the site's files. Only a whole one is kept, so a download that failed is tried again.
 * @param {string} name
 * @param {AbortSignal} signal
 * @param {{ ifAbsent?: string, onBytes?: (count: number) => void }} [options]
 */
async function fetchFile(name, signal, { ifAbsent = BROKEN, onBytes } = {}) {
  let file = fetched.get(name);
  try {
    if (!file) {
      const response = await ask(name, signal);
      if (!response.ok || !response.body) throw new Unavailable(response.status === 404 ? ifAbsent : BROKEN);
      const reader = response.body.getReader();
      const chunks = [];
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        chunks.push(next.value);
        onBytes?.(next.value.length);
      }
      fetched.set(name, (file = new Uint8Array(await new Blob(chunks).arrayBuffer())));
    }
  } catch (error) {
    throw error instanceof Unavailable ? error : new Unavailable(BROKEN);
  }
  return file;
}

/** @param {Parameters<typeof fetchFile>} request */
export const fetchText = async (...request) => new TextDecoder().decode(await fetchFile(...request));

/**
 * The files that `./dev` listed in `LIST.sizes`, by name.
 * @param {string} list
 * @param {string} title
 * @param {AbortSignal} signal
 * @param {OnProgress} onProgress
 * @returns {Promise<Record<string, Uint8Array<ArrayBuffer>>>}
 */
export async function fetchListed(list, title, signal, onProgress) {
  const lines = await fetchText(`${list}.sizes`, signal, { ifAbsent: missing(title) });
  const sizes = [...lines.matchAll(/^(\S+) (\d+)$/gm)].map(([, name, size]) => ({ name, size: Number(size) }));
  // Some hosts answer for a missing file with a page of their own.
  if (sizes.length === 0) throw new Unavailable(missing(title));
  const total = sizes.reduce((sum, { name, size }) => sum + (fetched.has(name) ? 0 : size), 0);
  let done = 0;
  /** @param {number} count */
  const onBytes = (count) => onProgress(`Downloading ${title}`, (done += count) / total);
  const files = sizes.map(async ({ name, size }) => {
    const file = await fetchFile(name, signal, { onBytes });
    if (file.length === size) return [name, file];
    fetched.delete(name);
    throw new Unavailable(BROKEN);
  });
  return Object.fromEntries(await Promise.all(files));
}
