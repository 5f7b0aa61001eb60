// The page's end of the sandbox: a frame with no origin and no network, whose worker runs Python.

// A plain import would lose the build's id, and so could meet an older file in a cache.
/** @type {typeof import("./files.js")} */
const { Unavailable, fetchListed, fetchText } = await import(`./files.js${new URL(import.meta.url).search}`);

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

/** Enough for a slow phone. Pyodide hangs instead of failing if it cannot compile itself. */
const START_MILLISECONDS = 180_000;

/**
 * Python's memory from before any program ran, which every later start begins from.
 * @type {Uint8Array | undefined}
 */
let snapshot;

/** One Python. Removing its frame ends it, whatever it is doing. */
class Python {
  #frame = document.createElement("iframe");
  #port;
  /** @type {(answer: Answer) => void} */
  #settle = () => {};
  hasNumpy = false;

  /**
   * @param {string} frameScript
   * @param {string} workerScript
   */
  constructor(frameScript, workerScript) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => this.#settle(data);
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.hidden = true;
    this.#frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
    this.#frame.onload = () => {
      this.#frame.onload = null;
      this.#frame.contentWindow?.postMessage(workerScript, "*", [port2]);
    };
    document.body.append(this.#frame);
  }

  /**
   * @param {Question} question
   * @param {number} milliseconds
   * @returns {Promise<Answer>}
   */
  ask(question, milliseconds) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve({ isLate: true }), milliseconds);
      this.#settle = (answer) => (clearTimeout(timer), resolve(answer));
      this.#port.postMessage(question);
    });
  }

  /**
   * Asks for what must succeed before a program can run.
   * @param {Question} question
   */
  async prepare(question) {
    const { value, failure, isLate } = await this.ask(question, START_MILLISECONDS);
    if (failure === undefined && !isLate) return value;
    throw new Unavailable(`Python could not start in this browser (${failure ?? "it took too long"}).`);
  }

  end() {
    this.#frame.remove();
    this.#port.close();
    this.#settle({ failure: "it was stopped" });
  }
}

/** Runs one program. It shares nothing with the sandbox of another. */
export class Sandbox {
  #harness;
  #onProgress;
  #stopper = new AbortController();
  /** @type {Python | undefined} */
  #python;

  /**
   * @param {string} harness
   * @param {OnProgress} onProgress Gets an empty stage once Python is ready.
   */
  constructor(harness, onProgress) {
    this.#harness = harness;
    this.#onProgress = onProgress;
  }

  /**
   * Never rejects. After `late` or `died`, the next run gets a new Python.
   * @param {string} request
   * @param {number} milliseconds
   * @param {boolean} needsNumpy
   * @returns {Promise<["reply" | "late" | "died" | "unavailable", string]>}
   */
  async run(request, milliseconds, needsNumpy) {
    try {
      const python = this.#python ?? (await this.#start());
      if (needsNumpy && !python.hasNumpy) await this.#addNumpy(python);
      const { value, failure, isLate, isStray } = await python.ask({ request }, milliseconds);
      if (typeof value === "string") return ["reply", value];
      if (isStray) throw new Unavailable("It sent messages of its own out of Python, so it was stopped.");
      this.#end();
      return [isLate ? "late" : "died", failure ?? "it gave no answer"];
    } catch (error) {
      this.#end();
      return ["unavailable", error instanceof Error ? error.message : String(error)];
    }
  }

  /** Ends the run or the download under way, and all later ones. */
  stop() {
    this.#stopper.abort();
    this.#onProgress = () => {};
    this.#end();
  }

  #end() {
    this.#python?.end();
    this.#python = undefined;
  }

  /** @type {OnProgress} */
  #report = (stage, share) => this.#onProgress(stage, share);

  async #start() {
    const { signal } = this.#stopper;
    const files = await fetchListed("pyodide", "Python", signal, this.#report);
    const scripts = ["frame.js", "worker.js"].map((name) => fetchText(name, signal));
    const [frameScript, workerScript] = await Promise.all(scripts);
    signal.throwIfAborted();
    this.#report("Starting Python");
    for (;;) {
      const python = (this.#python = new Python(frameScript, workerScript));
      const made = await python.prepare({ files, harness: this.#harness, snapshot });
      signal.throwIfAborted();
      if (!(made instanceof Uint8Array)) {
        this.#report("");
        return python;
      }
      // The Python that made the snapshot differs a little from those that start from it.
      snapshot = made;
      this.#end();
    }
  }

  /** @param {Python} python */
  async #addNumpy(python) {
    const { signal } = this.#stopper;
    const files = await fetchListed("numpy", "numpy", signal, this.#report);
    signal.throwIfAborted();
    this.#report("Loading numpy");
    await python.prepare({ wheel: files["numpy.whl"] });
    signal.throwIfAborted();
    python.hasNumpy = true;
    this.#report("");
  }
}
