// What the scripts in static/python say to each other, and what they use of Pyodide.

type Start = { files: Record<string, Uint8Array<ArrayBuffer>>; harness: string; snapshot?: Uint8Array };
type Question = Start | { wheel: Uint8Array<ArrayBuffer> } | { request: string };
type Answer = { value?: unknown; failure?: string; isLate?: boolean; isStray?: boolean };
/** `share` is from 0 to 1, where it is known. */
type OnProgress = (stage: string, share?: number) => void;

interface Pyodide {
  FS: { writeFile(path: string, text: string): void };
  _api: { sitePackages: string };
  makeMemorySnapshot(): Uint8Array;
  pyimport(name: string): { run_json(request: string): string };
  runPython(code: string): unknown;
  unpackArchive(archive: Uint8Array, format: string, options: { extractDir: string }): void;
}
