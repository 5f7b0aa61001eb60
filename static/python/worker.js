// Python itself. Once a program has run here, this worker is that program's to command.
"use strict";

{
  /** Beyond this, Python raises MemoryError. */
  const MAX_MEMORY_BYTES = 1 << 30;
  const PAGE_BYTES = 1 << 16;

  const grow = WebAssembly.Memory.prototype.grow;
  /** @param {number} pages */
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };

  // WebKit gives even a worker without an origin a cache store, and a new worker would have one again.
  for (let owner = self; owner; owner = Object.getPrototypeOf(owner)) {
    for (const name of ["caches", "Worker"]) Reflect.deleteProperty(owner, name);
  }

  /** @param {Uint8Array} bytes */
  const textOf = (bytes) => new TextDecoder().decode(bytes);

  /** @param {Uint8Array} script */
  const importModule = (script) => import(`data:text/javascript,${encodeURIComponent(textOf(script))}`);

  /** @type {Pyodide} */
  let pyodide;

  /**
   * Starts from a snapshot of memory, which is many times quicker, or else returns one.
   * @param {Start} start
   */
  const start = async ({ files, harness, snapshot }) => {
    const realFetch = fetch;
    self.fetch = async (address) =>
      new Response(files[String(address).split("/").at(-1) ?? ""], { headers: { "content-type": "application/wasm" } });
    pyodide = await (await importModule(files["pyodide.mjs"])).loadPyodide({
      indexURL: "https://python.invalid/",
      createPyodideModule: (await importModule(files["pyodide.asm.mjs"])).default,
      lockFileContents: textOf(files["pyodide-lock.json"]),
      // Otherwise the order of a set of strings, and so a verdict, could differ between visits.
      env: { PYTHONHASHSEED: "0" },
      stdout() {},
      stderr() {},
      _loadSnapshot: snapshot,
      _makeSnapshot: !snapshot,
    });
    self.fetch = realFetch;
    if (snapshot) return undefined;
    pyodide.FS.writeFile("/lib/maze_lab_harness.py", harness);
    pyodide.runPython("import sys; sys.path.append('/lib'); import maze_lab_harness; sys.path.pop()");
    return pyodide.makeMemorySnapshot();
  };

  /** @type {((request: string) => string) | undefined} */
  let runJson;

  /** @param {Question} question */
  const answer = async (question) => {
    if ("files" in question) return start(question);
    if ("wheel" in question) {
      pyodide.unpackArchive(question.wheel, "wheel", { extractDir: pyodide._api.sitePackages });
      return void pyodide.runPython("import importlib; importlib.invalidate_caches()");
    }
    runJson ??= pyodide.pyimport("maze_lab_harness").run_json;
    return runJson(question.request);
  };

  onmessage = ({ data }) =>
    answer(data).then(
      (value) => postMessage({ value }),
      (error) => postMessage({ failure: String(error?.message ?? error).slice(-300) }),
    );
}
