import { existsSync, writeFileSync } from "node:fs";

import { drawingOf, locatePicture, pastePicture, screenshotOf } from "./picture-support.js";
import {
  CORPUS, button, command, corpus, download, drop, expect, expectAccessible, goTo, locateBoard, paint, sample, share,
  test, toggle, unpack, visit, visitSample,
} from "./support.js";

/** Its route takes 12 moves. */
const DRAWN = "#.#######/#...#...#/#.#.#.#.#/#.#...#.#/#.#####.#/#.......#/#######.#";
/** The same with a cell on that route in doubt. As a wall, it makes the route 16 moves. */
const IN_DOUBT = DRAWN.replace("#.......#", "#...?...#");

const textOf = (file) => file.buffer.toString();

/** The course's maze or, without the corpus, ours of that size, with its answer. */
function largest() {
  if (existsSync(CORPUS)) return [textOf(corpus("course/maze_101x101.txt")), "1763"];
  const { buffer } = sample("generated_101x101.txt");
  writeFileSync(test.info().outputPath("maze.txt"), buffer);
  return [buffer.toString(), command("solve", "--answers", test.info().outputPath("maze.txt")).trim()];
}

/** Reading 10,201 cells takes long in an unoptimised build on a busy machine. */
const PATIENTLY = { timeout: 90_000 };

test.beforeEach(({ page }) => visitSample(page));

test("a pasted screenshot of the 101x101 gives its answer, and is then an ordinary maze", async ({ page, browser }) => {
  test.slow();
  const [text, answer] = largest();
  await pastePicture(page, await screenshotOf(browser, "", text));
  await expect(page.getByTestId("answers")).toHaveText(answer, PATIENTLY);
  await expect(page.getByTestId("from-picture")).toContainText("Read from a picture.");
  await toggle(page, "Save or send");
  const saved = await download(page, button(page, "Maze .txt"));
  expect(textOf(saved).trim()).toBe(text.replaceAll("\r", "").trim());

  await button(page, "See the reading").click();
  await expect(page.getByTestId("read-coins")).toHaveText(answer);
  await page.goBack();
  await page.reload();
  await expect(page.getByTestId("answers")).toHaveText(answer, PATIENTLY);
  await button(page, "See the reading").click();
  await expect(page.getByText("their pictures only until")).toBeVisible();
  await page.getByRole("link", { name: "Back to the maze" }).click();
  await page.getByTestId("go-back").click();
  await expect(page.getByTestId("coins")).toHaveText("1076");
});

test("three overlapping screenshots are joined, dropped together or pasted in turn", async ({ page, browser }) => {
  test.slow();
  const [text, answer] = largest();
  const top = await screenshotOf(browser, "c.png", text, { part: [0, 0.42] });
  const middle = await screenshotOf(browser, "a.png", text, { part: [0.34, 0.74] });
  const bottom = await screenshotOf(browser, "b.png", text, { part: [0.66, 1] });
  await drop(page, top, middle, bottom);
  await expect(page.getByTestId("answers")).toHaveText(answer, PATIENTLY);

  await pastePicture(page, middle);
  await expect(page.getByTestId("error")).toContainText("cut off", PATIENTLY);
  await expect(page.getByTestId("read-coins")).toHaveCount(0);
  await pastePicture(page, top);
  await expect(page.getByText("image.png joined with 1 more").first()).toBeVisible(PATIENTLY);
  await pastePicture(page, bottom);
  await expect(page.getByTestId("answers")).toHaveText(answer, PATIENTLY);
});

test("parts that do not overlap say so, and a whole picture then takes their place", async ({ page, browser }) => {
  const text = textOf(sample("maze_31x31.txt"));
  await pastePicture(page, await screenshotOf(browser, "", text, { part: [0, 0.4] }));
  await expect(page.getByTestId("error")).toContainText("cut off");
  await pastePicture(page, await screenshotOf(browser, "", text, { part: [0.6, 1] }));
  await expect(page.getByTestId("error").first()).toContainText("do not overlap");
  await pastePicture(page, await screenshotOf(browser, "", textOf(sample("maze_11x11.txt"))));
  await expect(page.getByTestId("answers")).toHaveText("99");

  await button(page, "See the reading").click();
  await button(page, "Earlier picture").click();
  await pastePicture(page, await screenshotOf(browser, "", text, { part: [0.25, 0.75] }));
  await expect(page.getByTestId("answers")).toHaveText("1076");
});

test("corrections outlast a stray paste, and are not left behind unsaid", async ({ page }) => {
  await drop(page, await drawingOf(page, "maze.png", IN_DOUBT));
  await button(page, "Floor").click();
  await expect(page.getByTestId("read-moves")).toHaveText("12");
  await expect(page.getByRole("link", { name: "Back to Solve without the changes" })).toBeVisible();
  await pastePicture(page, await drawingOf(page, "blank.png", "../.."));
  await expect(page.getByTestId("error")).toBeVisible();
  await button(page, "Earlier picture").click();
  await expect(page.getByTestId("read-moves")).toHaveText("12");
  await expect(button(page, "Earlier picture")).toHaveCount(0);
});

test("a drawing made from an unconfirmed maze is unconfirmed too", async ({ page }) => {
  await drop(page, await drawingOf(page, "maze.png", IN_DOUBT));
  await button(page, "Open in Solve as it is").click();
  await expect(page.getByTestId("unusual")).toContainText("Unconfirmed");
  await paint(page, IN_DOUBT.indexOf("/"), [0, 0]);
  const link = await share(page);
  expect(unpack(link)).toContain("0SXXXXXXX");
  const other = await page.context().newPage();
  await other.goto(link);
  await expect(other.getByTestId("unusual")).toContainText("Unconfirmed");
});

test("different mazes, texts and a damaged picture keep their places in the row", async ({ page, browser }) => {
  const shot = (name, file) => screenshotOf(browser, name, textOf(sample(file)));
  const [first, last] = [await shot("1.png", "maze_11x11.txt"), await shot("4.png", "maze_31x31.txt")];
  const damaged = { name: "3.png", buffer: last.buffer.subarray(0, 2000) };
  await drop(page, last, damaged, { ...sample("maze_7x7.txt"), name: "2.txt" }, first);
  await expect(page.getByTestId("answers")).toHaveText("99,33,error,1076");
  await expect(page.getByTestId("error")).toContainText("3.png: The picture is damaged");
  await page.getByTestId("add-files").setInputFiles({ ...first, name: "5.png", mimeType: "image/png" });
  await expect(page.getByTestId("answers")).toHaveText("99,33,error,1076,99");
});

test("a smudged digit leaves the answer unconfirmed until one key mends it", async ({ page, browser }) => {
  const rows = textOf(sample("maze_11x11.txt")).split("\n");
  const path = test.info().outputPath("maze.txt");
  writeFileSync(path, rows.join("\n"));
  const [x, y] = JSON.parse(command("solve", "--json", path)).route[5];
  const digit = rows[y][x];
  rows[y] = `${rows[y].slice(0, x)}<b>${digit}</b>${rows[y].slice(x + 1)}`;
  await drop(page, await screenshotOf(browser, "smudged.png", rows.join("\n")));
  await expect(page.getByTestId("cell")).toContainText(`(${x},${y})`);
  await expect(page.getByTestId("doubts")).toContainText("could change the answer");
  await expectAccessible(page);
  await page.keyboard.press(digit);
  await expect(page.getByTestId("read-coins")).toHaveText("99");
  await expect(page.getByTestId("unconfirmed")).toHaveCount(0);
  await button(page, "Open in Solve").click();
  await expect(page.getByTestId("answers")).toHaveText("99");
});

test("an unconfirmed answer stays marked in links, and a button corrects it", async ({ page }) => {
  await drop(page, await drawingOf(page, "maze.png", IN_DOUBT));
  await expect(page.getByTestId("unconfirmed")).toBeVisible();
  await expect(page.getByTestId("read-moves")).toHaveText("16");
  await button(page, "Open in Solve as it is").click();
  await expect(page.getByTestId("unusual")).toContainText("Unconfirmed");
  const other = await page.context().newPage();
  await other.goto(await share(page));
  await expect(other.getByTestId("unusual")).toContainText("Unconfirmed");

  await page.setViewportSize({ width: 390, height: 800 });
  await button(page, "See the reading").click();
  await expectAccessible(page);
  await button(page, "Floor").click();
  await expect(page.getByTestId("read-moves")).toHaveText("12");
  await button(page, "Undo").click();
  await expect(page.getByTestId("unconfirmed")).toBeVisible();
  await button(page, "Floor").click();
  await button(page, "Open in Solve").click();
  await expect(page.getByTestId("moves")).toHaveText("12");
  await expect(page.getByTestId("unusual")).toHaveCount(0);
});

test("a dragged box chooses the other maze of a picture", async ({ page }) => {
  const small = ["#S#####", "#.#...#", "#...#.#", "#.###.#", "#.#...#", "#.#.#.#", "###G###"];
  const large = [
    "#.###############", "#...#...#...#...#", "#.#.#.#.#.#.#.#.#", "#.#...#...#...#.#", "#.#####.#.#####.#",
    "#.......#.......#", "###############.#",
  ];
  const rows = large.map((row, y) => `${row}.......${small[y]}`);
  await drop(page, await drawingOf(page, "two.png", rows.join("/")));
  await expect(page.getByText("· 17 × 7")).toBeVisible();
  await button(page, "See the reading").click();
  await button(page, "Choose the area").click();
  const at = await locatePicture(page, 35 * 12, 11 * 12);
  await page.mouse.move(...at(24 * 12, 6));
  await page.mouse.down();
  await page.mouse.move(...at(34 * 12, 10 * 12), { steps: 3 });
  await page.mouse.up();
  await expect(page.getByTestId("read-moves")).toHaveText("14");
});

test("pictures of each format end in the view where they were opened", async ({ page }) => {
  await goTo(page, "Play");
  await drop(page, await drawingOf(page, "board.webp", DRAWN, "image/webp"));
  await expect(page.getByTestId("from-picture")).toBeVisible();
  await expect(page.getByTestId("board-text")).toContainText("XOXXXXXXX");
  await goTo(page, "Learn");
  const closed = DRAWN.replace("#.#######", "#########").replace("#######.#", "#########");
  await drop(page, await drawingOf(page, "world.jpg", closed, "image/jpeg"));
  await expect(page.getByTestId("error")).toContainText("Click the cell for the start");
  const at = await locatePicture(page, 13 * 12, 11 * 12);
  await page.mouse.click(...at(3.5 * 12, 3.5 * 12));
  await page.mouse.click(...at(9.5 * 12, 7.5 * 12));
  await expect(page.getByTestId("read-moves")).toHaveText("10");
  await button(page, "Open in Learn").click();
  await expect(page.getByTestId("notes")).toContainText("world.jpg (as read) is now a world");
});

test("a maze with one mark asks for a click", async ({ page }) => {
  await drop(page, corpus("pictures/dark-rooms.png"));
  await expect(page.getByTestId("prompt")).toContainText("start");
  await page.mouse.click(...(await locateBoard(page, 21)).centre(19, 19));
  await expect(page.getByTestId("moves")).toHaveText("54");
});

test("too many pixels are refused from the header, and the open maze stays", async ({ page }) => {
  const { buffer } = await drawingOf(page, "", DRAWN);
  buffer.writeUInt32BE(30_000, 16);
  buffer.writeUInt32BE(30_000, 20);
  await drop(page, { name: "huge.png", buffer });
  await expect(page.getByTestId("error")).toContainText("30,000 x 30,000 pixels");
  await page.getByRole("link", { name: "Back to Solve" }).click();
  await expect(page.getByTestId("coins")).toHaveText("1076");
});

for (const colorScheme of ["light", "dark"]) {
  test(`the PNG that the page saves reads back, in ${colorScheme}`, async ({ page }) => {
    const outputPath = (name) => test.info().outputPath(name);
    await page.emulateMedia({ colorScheme });
    await visit(page);
    await toggle(page, "Save or send");
    if (colorScheme === "dark") await page.getByLabel("Dark pictures").check();
    const mazes = ["maze_7x7.txt", "generated_101x101.txt"].map(sample);
    for (const maze of [...mazes, { name: "hash.txt", buffer: Buffer.from("#S####\n#....#\n#.##.#\n####G#\n") }]) {
      await drop(page, maze);
      await expect(page.getByTestId("shown")).toHaveText(maze.name);
      const picture = await download(page, button(page, "PNG"));
      writeFileSync(outputPath(picture.name), picture.buffer);
      expect(command("convert", outputPath(picture.name))).toBe(textOf(maze));
    }
  });
}
