// Installs the fonts of fonts.json from npm. As a script, it installs the training fonts and
// prints the folder that holds their packages.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const VERSION = "5.3.0";
const HOME = join(process.env.MAZE_LAB_TOOLS ?? join(homedir(), ".cache/maze-lab"), "fonts");
const PACKAGES = join(HOME, "node_modules/@fontsource");

export const FONTS = JSON.parse(readFileSync(new URL("fonts.json", import.meta.url), "utf8"));

export const fontFile = (name) => join(PACKAGES, name, `files/${name}-latin-400-normal.woff2`);

/** `set` is a key of fonts.json. */
export function installFonts(set) {
  const missing = Object.values(FONTS[set]).flat().filter((name) => !existsSync(fontFile(name)));
  if (missing.length === 0) return;
  mkdirSync(HOME, { recursive: true });
  const packages = missing.map((name) => `@fontsource/${name}@${VERSION}`);
  execFileSync("npm", ["install", "--prefix", HOME, "--save-exact", "--no-audit", "--no-fund", ...packages]);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  installFonts("training");
  console.log(PACKAGES);
}
