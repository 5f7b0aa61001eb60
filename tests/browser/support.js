// What the browser tests share: the site, a strict console, and ways to act as a user does.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

import { serveSite } from "./server.js";

export { expect };

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CORPUS = process.env.MAZE_LAB_CORPUS ?? join(ROOT, "../shared/corpus");
export const COMMAND = process.env.MAZE_LAB_COMMAND ?? join(ROOT, "target/debug/maze-lab");

/** Every test fails on a console error, an uncaught error or a request to another origin. */
export const test = base.extend({
  sharedSite: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite();
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  site: ({ sharedSite }, use) => use(sharedSite),
  baseURL: ({ site }, use) => use(site),
  /** A pattern for the errors that a test provokes on purpose. */
  expectedErrors: [null, { option: true }],
  context: async ({ context, site, expectedErrors }, use) => {
    const problems = [];
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on("request", (request) => {
      if (!request.url().startsWith(site) && !/^(blob|data):/.test(request.url())) {
        problems.push(`Asked for ${request.url()}`);
      }
    });
    await use(context);
    expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
  },
});

/** Goes to a fragment such as `#/play`, and waits for the view's board. */
export async function visit(page, fragment = "") {
  await page.goto(`./${fragment}`);
  await expect(page.getByTestId("board")).toBeVisible();
}

/** Goes to Solve for the first time, and waits until its sample is solved and drawn. */
export async function visitSample(page) {
  await visit(page);
  await expect(page.getByTestId("coins")).toHaveText("1076");
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Opens or closes the folding section whose title begins with `title`. */
export const toggle = (page, title) =>
  page.getByRole("heading").getByRole("button", { name: new RegExp(`^${title}`) }).click();

/** A file for `drop`. In `rows`, `/` separates rows. */
export const maze = (name, rows) => ({ name, buffer: Buffer.from(rows.replaceAll("/", "\n")) });

const fileAt = (path) => ({ name: basename(path), buffer: readFileSync(path) });
export const sample = (name) => fileAt(join(ROOT, "static/samples", name));
export const testCase = (name) => fileAt(join(ROOT, "tests/cases", name));

/** One of other people's files. Where they are absent, this skips the test and says why. */
export function corpus(path) {
  test.skip(!existsSync(CORPUS), `no corpus at ${CORPUS}`);
  return fileAt(join(CORPUS, path));
}

/** Drops files on the window. */
export async function drop(page, ...files) {
  const encoded = files.map(({ name, buffer }) => [name, buffer.toString("base64")]);
  const wasClaimed = await page.evaluate((encoded) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of encoded) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
    }
    const fire = (type) => document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    return !fire("dragover") && !fire("drop");
  }, encoded);
  expect(wasClaimed, "an unclaimed drop would replace the page").toBe(true);
}

/** Runs the `maze-lab` command, and returns what it printed. */
export const command = (...args) => execFileSync(COMMAND, args, { encoding: "utf8", maxBuffer: 1 << 28 });

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Clicks `control`, and returns the name and bytes of the file that it downloads. */
export async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
}

/** Fields as links and storage hold them, made here from the description in docs/links.md. */
export function pack(fields) {
  const plain = fields.map(([name, value]) => `${name} ${Buffer.byteLength(value)}\n${value}\n`).join("");
  return `1.${deflateSync(plain).toString("base64url")}`;
}

export const link = (view, fields) => `#/${view}?s=${pack(fields)}`;
export const mazeLink = (rows) => link("solve", [["file", "linked.txt"], ["content", rows.replaceAll("/", "\n")]]);

/** All that a link holds, as text. */
export const unpack = (url) => inflateSync(Buffer.from(url.split("?s=1.")[1], "base64url")).toString();

export const goTo = (page, view) => page.getByRole("link", { name: view }).click();

/** Pastes text outside any field. */
export async function paste(page, text) {
  await page.evaluate((text) => (document.activeElement.blur(), navigator.clipboard.writeText(text)), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Clicks cells of a maze that is `width` wide with the Wall brush. */
export async function paint(page, width, ...cells) {
  if (!(await page.getByLabel("Width").isVisible())) await toggle(page, "Draw or generate");
  await expect(button(page, "Wall")).toBeVisible();
  const board = await locateBoard(page, width);
  for (const cell of cells) await page.mouse.click(...board.centre(...cell));
}

/** Presses Share, and returns the link. */
export async function share(page) {
  await page.getByTestId("share").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(await clipboard(page)).toBe(page.url());
  return page.url();
}

/** A colour of the style sheet as `#rrggbb`. */
export const ink = (page, variable) =>
  page.evaluate((variable) => getComputedStyle(document.documentElement).getPropertyValue(variable).trim(), variable);

/** How many of a canvas's pixels have exactly the colour of a CSS variable. */
export async function countInk(canvas, variable) {
  const colour = await ink(canvas.page(), variable);
  return canvas.evaluate((canvas, colour) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const wanted = new Uint32Array(new Uint8Array([...colour.slice(1).match(/../g).map((it) => parseInt(it, 16)), 255]).buffer)[0];
    return new Uint32Array(data.buffer).reduce((count, pixel) => count + (pixel === wanted), 0);
  }, colour);
}

/** Finds a fitted board of `width` blocks by the pixels that it painted. */
export async function locateBoard(page, width) {
  const canvas = page.getByTestId("board");
  await canvas.scrollIntoViewIfNeeded();
  const { left, top, block, ratio } = await canvas.evaluate(async (canvas, width) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const context = canvas.getContext("2d");
    const painted = (...area) => [...new Uint32Array(context.getImageData(...area).data.buffer)].map(Boolean);
    const row = painted(0, canvas.height >> 1, canvas.width, 1);
    const [left, top] = [row.indexOf(true), painted(canvas.width >> 1, 0, 1, canvas.height).indexOf(true)];
    return { left, top, block: (row.lastIndexOf(true) + 1 - left) / width, ratio: devicePixelRatio };
  }, width);
  const box = await canvas.boundingBox();
  const pixel = (x, y) => [Math.floor(left + x * block), Math.floor(top + y * block)];
  return {
    block,
    /** The page coordinates of a block's centre. */
    centre: (x, y) => pixel(x + 0.5, y + 0.5).map((it, axis) => it / ratio + [box.x, box.y][axis]),
    /** The colours at points given in blocks, such as [2.5, 0.5], as `#rrggbb`. */
    colours: (points) =>
      canvas.evaluate(
        (canvas, pixels) =>
          pixels.map(([x, y]) => {
            const [red, green, blue] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
            return `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;
          }),
        points.map(([x, y]) => pixel(x, y)),
      ),
  };
}

/** Asserts that axe-core finds nothing, and that the page does not scroll sideways. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" | ")}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
