import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import {
  button, clipboard, command, countInk, download, drop, expect, expectAccessible, goTo, link, maze, paste, sample, share,
  test, toggle, unpack, visit,
} from "./support.js";

const PROGRAMS = fileURLToPath(new URL("../programs/coins", import.meta.url));

const marks = (page) => page.getByTestId("mark");
const zipfile = (cwd, ...args) => execFileSync(process.env.MAZE_LAB_PYTHON ?? "python3", ["-m", "zipfile", ...args], { cwd });

async function visitTeach(page) {
  await page.goto("./#/teach");
  await expect(marks(page).first()).toBeVisible();
}

/** Every file under `folder`, as [path, text]. */
const tree = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /\.(txt|csv)$/.test(path))
    .sort()
    .map((path) => [path, readFileSync(join(folder, path), "utf8")]);

/** Whether any value that the browser has stored for this tab holds `text`. */
async function isStored(page, text) {
  const values = await page.evaluate(() => [localStorage, sessionStorage].flatMap((area) => Object.values(area)));
  return values.some((it) => it.startsWith("1.") && unpack(`?s=${it}`).includes(text));
}

test("it opens on a marked class, whose mistakes are counted and can be opened", async ({ page }) => {
  await visitTeach(page);
  await expect(page.getByTestId("class-result")).toHaveText("3 of 10 have every answer right");
  await expect(page.getByTestId("tally").getByRole("listitem")).toHaveText(["No tie-break3", "No diagonals2", "Counts moves1"]);
  await expectAccessible(page);
  await button(page, "Mark").click();
  await expect(marks(page).first()).toHaveText("0 of 2");
  await page.getByRole("button", { name: /^191 is wrong/ }).first().click();
  await expect(page.getByTestId("exhibit")).toContainText("no diagonals gives 191");
  await expect.poll(() => countInk(page.getByTestId("board"), "--mistaken")).toBeGreaterThan(1000);
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
});

test("a roster becomes the command's kit, and the secret marks it", async ({ page }, { outputDir }) => {
  const roster = "Student A\nÉlève, B\n=Student C";
  await visitTeach(page);
  await toggle(page, "Mazes");
  await button(page, "Each student's own").click();
  await page.getByTestId("roster").fill(`${roster}\nstudent a`);
  await expect(page.getByTestId("roster-read")).toContainText("Add an id");
  await page.getByTestId("roster").fill(roster);
  await page.getByLabel("Secret phrase").fill("correct horse");
  await expectAccessible(page);
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(join(outputDir, "kit.zip"), (await download(page, button(page, "Download kit"))).buffer);
  zipfile(outputDir, "-e", "kit.zip", "page");
  writeFileSync(join(outputDir, "roster"), roster);
  command("kit", join(outputDir, "roster"), "--secret", "correct horse", "--out", join(outputDir, "command"));
  expect(tree(join(outputDir, "page"))).toEqual(tree(join(outputDir, "command")));
  expect(tree(join(outputDir, "page"))).toHaveLength(11);

  const files = (folder) => [11, 31, 101].map((side) => join(outputDir, "page/students", folder, `maze_${side}x${side}.txt`));
  const row = (folder, ...flags) => command("solve", "--answers", ...flags, ...files(folder)).trim();
  const rows = [`Student A\t${row("Student_A")}`, "\t", `B Élève\t${row("Élève_B", "--moves", "4")}`, `=Student C\t${row("Student_A")}`];
  await paste(page, ["Name\tAnswer", ...rows, "Studnet D\t1,2,3"].join("\n"));
  await expect(marks(page)).toHaveText(["3 of 3", "0 of 3", "0 of 3", "not marked"]);
  await expect(page.getByRole("row", { name: "B Élève" })).toContainText("No diagonals");
  await expect(page.getByRole("row", { name: "=Student C" })).toContainText("the answers to the mazes of Student A");
  await button(page, "Copy marks").click();
  await expect.poll(() => clipboard(page)).toBe("Mark\n3\n\n0\n0\nnot marked\n");
  expect((await download(page, button(page, "CSV with ;"))).buffer.toString()).toContain("\n5;'=Student C;0;3;");
  await page.reload();
  await expect(marks(page)).toHaveCount(4);
});

test("a doubtful column is asked about, and its role can be changed", async ({ page }) => {
  await visitTeach(page);
  await drop(page, maze("b.txt", "S9G/X1X"), maze("a.txt", "S7G/XXX"), maze("sheet.csv", "Student A;5;7;1"));
  await expect(page.getByTestId("question")).toContainText("columns B, C, D");
  await expect(button(page, "Copy marks")).toBeHidden();
  await expectAccessible(page);
  await button(page, "Mark with these columns").click();
  await expect(marks(page)).toHaveText(["2 of 2"]);
  await button(page, "Columns").click();
  await page.getByLabel("Role of column B").selectOption("a");
  await button(page, "Marks").click();
  await expect(marks(page)).toHaveText(["1 of 2"]);
  await expect(page.getByTestId("notes")).toContainText("cannot tell");
});

test("the mazes open in Solve are used, and a class list there leads here", async ({ page }) => {
  await visit(page);
  await drop(page, sample("maze_7x7.txt"), sample("maze_11x11.txt"));
  await expect(page.getByTestId("answers")).toHaveText("33,99");
  await goTo(page, "Teach");
  await expect(page.getByText("shared: 7x7, 11x11")).toBeVisible();
  await goTo(page, "Solve");
  await toggle(page, "Check my answer");
  await page.getByTestId("my-answer").fill("Student A\t33\t99\nStudent B\t\t99");
  await button(page, "Check").click();
  await expect(marks(page)).toHaveText(["2 of 2", "1 of 2"]);
  await page.goBack();
  await expect(page.getByTestId("my-answer")).toHaveValue(/Student B/);
});

test("an older link's class list arrives whole, and a new link holds only the mazes", async ({ page }) => {
  const list = "Student A: 1\nStudent B: 9";
  await page.goto(`./${link("solve", [["tool", "check"], ["answer", list], ["file", "a.txt"], ["content", "S9G\nX1X"]])}`);
  await expect(marks(page)).toHaveText(["1 of 1", "0 of 1"]);
  await toggle(page, "Answers");
  await expect(page.getByTestId("sheet")).toHaveValue(list);
  expect(unpack(await share(page))).toBe("maze 5\na.txt\nrows 8\nS9G\nX1X\n\nmoves 1\n8\ncorners 3\ncut\n");
});

test("one button forgets every name, in recent work and in other tabs", async ({ page, context }) => {
  await visit(page);
  await toggle(page, "Check my answer");
  await page.getByTestId("my-answer").fill("Pupil A: 1\nPupil B: 2");
  await page.getByRole("navigation").getByRole("link", { name: "Teach" }).click();
  await expect(marks(page)).toHaveCount(10);
  for (const sheet of ["Pupil A: 99", "Pupil B: 99\nPupil C: 99"]) {
    await paste(page, sheet);
    await expect(marks(page)).toHaveCount(sheet.split("\n").length);
  }
  await expect.poll(() => isStored(page, "Pupil C")).toBe(true);
  const [open, elsewhere] = [await context.newPage(), await context.newPage()];
  for (const other of [open, elsewhere]) {
    await visitTeach(other);
    await expect(marks(other)).toHaveCount(2);
  }
  await goTo(elsewhere, "Play");
  await elsewhere.reload();
  await expect(elsewhere.getByTestId("board")).toBeVisible();

  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Forget everything").click();
  for (const tab of [page, open]) await expect(marks(tab)).toHaveCount(10);
  await expect(page.getByTestId("go-back")).toBeHidden();
  await goTo(page, "Solve");
  await expect(page.getByTestId("my-answer")).toHaveValue("");
  for (const tab of [page, open, elsewhere]) await expect.poll(() => isStored(tab, "Pupil")).toBe(false);
});

test("a zip of five programs gives five verdicts", async ({ page }, { outputDir }) => {
  test.setTimeout(240_000);
  const folder = (letter) => join(outputDir, `Student ${letter}_10${letter.charCodeAt(0)}_assignsubmission_file`);
  for (const letter of "ABCDE") mkdirSync(folder(letter), { recursive: true });
  writeFileSync(join(folder("A"), "spoils.py"), "import builtins, heapq\nbuiltins.print = builtins.open = heapq.heappush = None\nwhile True: pass\n");
  for (const [letter, name] of [["B", "levels"], ["C", "four-ways"], ["D", "first-found"]]) {
    cpSync(join(PROGRAMS, `${name}.py`), join(folder(letter), "maze.py"));
  }
  zipfile(folder("E"), "-c", "own.zip", join(PROGRAMS, "cheapest.py"));
  zipfile(outputDir, "-c", "export.zip", ...[..."ABCDE"].map(folder));
  await visitTeach(page);
  await paste(page, "B, Student: 99,1076\nStudent F: 99");
  await expect(marks(page)).toHaveCount(2);
  await page.getByTestId("open-files").setInputFiles(join(outputDir, "export.zip"));
  await button(page, "Cancel").and(page.locator(".progress:has-text('Program 1') button")).click();
  await expect(page.getByTestId("class-result")).toContainText("5 hand-ins without a verdict");
  await expect(page.getByTestId("class-result")).not.toContainText("pass");
  await button(page, "Test the rest").click();
  const verdicts = ["passed", "", /^failed/, /^failed on/, /^failed on/, /^failed on/];
  await expect(page.getByTestId("program")).toHaveText(verdicts, { timeout: 200_000 });
  await page.reload();
  await expect(page.getByTestId("tally").getByRole("listitem")).toHaveText([/^Coins before/, /^No diagonals/, /^No tie-break/, /^Timeout/]);
  await page.getByRole("row", { name: "Student C" }).getByRole("button").click();
  await expect(page.getByTestId("board")).toBeVisible();
});

test("a folder of hand-ins is read with its paths", async ({ page }, { outputDir }) => {
  for (const [path, text] of [["a/.venv/x.py", ""], ["a/main.py", "while True: pass"], ["b/report.pdf", ""]]) {
    mkdirSync(join(outputDir, "week", path, ".."), { recursive: true });
    writeFileSync(join(outputDir, "week", path), text);
  }
  await visitTeach(page);
  const client = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(outputDir, "week")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await client.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  await expect(page.getByRole("rowheader")).toHaveText(["a", "b"]);
  await expect(page.getByTestId("error")).toBeHidden();
  await toggle(page, "Programs");
  await button(page, "Remove").click();
  await page.getByTestId("open-folder").setInputFiles(join(outputDir, "week"));
  await expect(page.getByTestId("program")).toHaveText(["waiting", "not tested"]);
  await expect.poll(() => isStored(page, "no Python file")).toBe(true);
  await page.reload();
  await expect(page.getByTestId("notes")).toContainText("1 program still to test. Drop the zip or folder again.");
});

test("a verdict names its file, and the student's name stays out of Test's link", async ({ page }, { outputDir }) => {
  test.setTimeout(120_000);
  const folder = join(outputDir, "Cy Tan_14_assignsubmission_file");
  mkdirSync(folder, { recursive: true });
  for (const name of ["Cy_Tan_a.py", "Cy_Tan_b.py"]) cpSync(join(PROGRAMS, "four-ways.py"), join(folder, name));
  zipfile(outputDir, "-c", "export.zip", folder);
  await visitTeach(page);
  await page.getByTestId("open-files").setInputFiles(join(outputDir, "export.zip"));
  await page.getByRole("button", { name: /^failed on/ }).click({ timeout: 100_000 });
  await expect(page.getByTestId("exhibit")).toContainText("Tested Cy_Tan_a.py; the hand-in also has Cy_Tan_b.py.");
  await button(page, "Open in Test").click();
  await expect(page.getByLabel("File to run")).toBeAttached();
  const shared = unpack(await share(page));
  expect(shared).toContain("main.py");
  expect(shared).not.toContain("Tan");
});

test("on a phone, a long name leaves the mark on screen", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await visitTeach(page);
  await paste(page, "María de los Ángeles Fernández-Villaverde: 99,1076\nStudent B: 1,2,3");
  await expect(marks(page)).toHaveText(["2 of 2", "not marked"]);
  await expect(marks(page).last()).toBeInViewport({ ratio: 1 });
});
