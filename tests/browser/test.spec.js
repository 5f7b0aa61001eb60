// The Test view, with real programs in the page's own Python.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";

import { button, clipboard, command, countInk, download, drop, expect, expectAccessible } from "./support.js";
import { link, maze, paste, sample, share, test, toggle, visit, visitSample } from "./support.js";
import { PATIENCE, expectVerdict, program, python, source, verdict } from "./test-support.js";

test.describe.configure({ timeout: 240_000 });

const editor = (page) => page.getByTestId("program-text");

/** Runs a script with the machine's Python, whose zipfile module owes nothing to ours. */
const withPython = (script, input) =>
  execFileSync(process.env.MAZE_LAB_PYTHON ?? "python3", ["-c", script], { input, maxBuffer: 1 << 26 });

const ZIP = `import io, json, sys, zipfile
with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as it:
    for name, text in json.load(sys.stdin).items(): it.writestr(name, text)
sys.stdout.buffer.write(out.getvalue())`;

const UNZIP = `import io, json, sys, zipfile
it = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read()))
print(json.dumps({name: it.read(name).decode() for name in it.namelist()}))`;

test("the sample fails on a small maze, and Python is fetched only when asked for", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().slice(0, 200)));
  await visit(page, "#/test");
  await expectAccessible(page);
  expect(fetched.join()).not.toContain("/python/");
  await page.getByTestId("run-test").click();
  await expectVerdict(page, "sample_solver.py", false, "no-tie-break");
  expect(fetched.join()).not.toContain("numpy");
  await expect.poll(() => countInk(page.getByTestId("board"), "--mistaken")).toBeGreaterThan(100);
  await expectAccessible(page);

  const [expected, got] = [await page.getByTestId("expected").innerText(), await page.getByTestId("got").innerText()];
  expect(Number(got)).toBeGreaterThan(Number(expected));
  await button(page, "Copy maze").click();
  await expect(page.getByText("Copied the maze.")).toBeVisible();
  expect((await clipboard(page)).replaceAll("\n", "").length).toBeLessThanOrEqual(36);
  await button(page, "Open in Solve").click();
  await expect(page.getByTestId("coins")).toHaveText(expected);
});

test("a pool of threads is tested, and a pool of processes is told why it is not", async ({ page }) => {
  await visit(page, "#/test");
  await drop(page, program("coins/right/thread-pool.py"));
  await expectVerdict(page, "thread-pool.py", true);
  await drop(page, program("coins/unclear/process-pool.py"));
  await expectVerdict(page, "process-pool.py", null);
  await expect(verdict(page)).toContainText("It starts other processes");
  await drop(page, python("pool.py", "import multiprocessing\nmultiprocessing.Pool(2).map(abs, [1])\n"));
  await expectVerdict(page, "pool.py", null);
  await expect(verdict(page)).toContainText("It starts other processes");
});

test("a program dropped on Solve is tested; its crash is marked, mended and tested again", async ({ page }) => {
  const right = source("coins/asks.py");
  const lines = right.trimEnd().split("\n").length;
  await visitSample(page);
  await drop(page, python("mine.py", `${right.trimEnd()}\nprint("<img src=x>")\nprint(totl)\n`), sample("maze_7x7.txt"));
  await expectVerdict(page, "mine.py", false, "crash");
  await expect(page.getByTestId("crash-line")).toHaveAttribute("data-line", String(lines + 2));
  await expect(page.getByTestId("crash-line")).toBeInViewport();
  await toggle(page, "Output");
  await expect(page.getByTestId("program-output")).toContainText("<img src=x>");

  await editor(page).fill(`${right}if True:\n    pass`);
  await editor(page).press("Enter");
  await editor(page).pressSequentially("print('Moves:', len(path) - 1)");
  expect(await editor(page).inputValue()).toContain("pass\n    print");
  await expect(page.getByTestId("crash-line")).toHaveCount(0);
  await expect(verdict(page)).not.toHaveAttribute("data-passed");
  await editor(page).press("ControlOrMeta+Enter");
  await expect(verdict(page)).toHaveAttribute("data-passed", "true", PATIENCE);

  const taken = page.getByLabel("Number taken as the answer");
  await expect(taken.locator("option:checked")).toContainText("Sum: «");
  await taken.selectOption({ label: await taken.locator("option", { hasText: "Moves: «" }).textContent() });
  await expect(verdict(page)).toHaveAttribute("data-passed", "false", PATIENCE);
});

test("a large zip with a module and a menu is tested once its question is answered", async ({ page }) => {
  const files = {
    "hw/report.pdf": randomBytes(1_500_000).toString("base64"),
    "hw/coins.py": source("coins/asks.py"),
    "hw/menu.py": "if input('Password: ') == 'sesame':\n    import coins\n",
  };
  await visit(page, "#/test");
  await drop(page, { name: "hw.zip", buffer: withPython(ZIP, JSON.stringify(files)) });
  await expectVerdict(page, "menu.py", null);
  await toggle(page, "Answers to its questions");
  await page.getByLabel("What to type").fill("sesame\nmaze.txt");
  await page.getByTestId("run-test").click();
  await expect(verdict(page)).toHaveAttribute("data-passed", "true", PATIENCE);
  await page.getByLabel("File to run").selectOption("coins.py");
  await expect(editor(page)).toHaveValue(files["hw/coins.py"]);

  await drop(page, python("cut.zip", "PK\x03\x04"));
  await expect(page.getByTestId("error")).toContainText("cut.zip: The zip is damaged");
  await expect(editor(page)).toHaveValue(files["hw/coins.py"]);
  await drop(page, maze("tiny.txt", "S9G/X1X"));
  await expect(page.getByTestId("coins")).toHaveText("1");
});

test("a pasted prize game shows its first wrong turn", async ({ page }) => {
  await visitSample(page);
  await paste(page, source("prize/ghost.py"));
  await expectVerdict(page, "program.py", false, "walks-through-walls");
  await expect(page.getByLabel("Assignment").locator("option:checked")).toHaveText("Prize game");
  await expect(page.getByTestId("evidence").locator("figcaption")).toHaveText(["Before", "Expected", "Shown"]);
  await drop(page, program("prize/plain.py"));
  await expectVerdict(page, "plain.py", true);
});

test("a robot that needs numpy and matplotlib shows its path and its curves", async ({ page }) => {
  await visit(page, "#/test");
  await drop(page, program("robot/plain.py"));
  await expectVerdict(page, "plain.py", true);
  await expect(page.getByTestId("evidence")).toContainText(/Its path: 1-.*-12/);
  await expect.poll(() => countInk(page.getByTestId("q-chart"), "--vermilion")).toBeGreaterThan(20);
  await expectAccessible(page);
  await page.getByLabel("Order of actions").selectOption("up, down, left, right");
  await expect(page.getByTestId("notes")).toContainText("fits better with its actions in the order left, right, up, down", PATIENCE);
  await drop(page, program("robot/no-slip.py"));
  await expectVerdict(page, "no-slip.py", false, "no-slip");
});

test("a transcript is checked without Python", async ({ page }) => {
  await visit(page, "#/play?seed=3");
  for (const key of "rudl") await page.keyboard.press(key);
  await toggle(page, "Transcript");
  const transcript = (await download(page, button(page, "Download"))).buffer.toString();
  await page.getByRole("link", { name: "Test" }).click();
  await expect(editor(page)).toBeVisible();
  await paste(page, transcript);
  await expect(verdict(page)).toBeVisible();
  await expect(verdict(page)).not.toHaveAttribute("data-passed", "false");
  await editor(page).fill(transcript.replace(/(O[^O]*?\nX[.X]*?)\.(?=[^O]*$)/, "$1O"));
  await button(page, "Test again").click();
  await expect(verdict(page)).toHaveAttribute("data-passed", "false");
  await expect(page.getByTestId("other-board").first()).toBeVisible();
});

test("another language gets the mazes as a zip, and its answers are judged", async ({ page }, info) => {
  await visit(page, "#/test");
  await button(page, "Other languages").click();
  const files = JSON.parse(withPython(UNZIP, (await download(page, button(page, "Test mazes"))).buffer));
  const paths = Object.keys(files).filter((name) => /\d.*\.txt$/.test(name)).sort().map((name) => {
    const path = info.outputPath(name.replaceAll("/", "-"));
    writeFileSync(path, files[name]);
    return path;
  });
  await paste(page, command("solve", "--answers", ...paths));
  await expect(verdict(page)).toHaveAttribute("data-passed", "true");
  await paste(page, command("solve", "--answers", "--objective", "most-coins", ...paths));
  await expect(verdict(page)).toHaveAttribute("data-mistake", "most-coins");
});

test("neither a link, a reload nor the way back runs code", async ({ page, context }) => {
  const fetched = [];
  context.on("request", (request) => request.url().includes("/python/") && fetched.push(request.url()));
  const expectWaiting = async (page, text) => {
    await expect(editor(page)).toHaveValue(text);
    await expect(page.getByTestId("run-test")).toHaveText("Test this program");
  };
  await visit(page, "#/test");
  await editor(page).fill("print('my own')\n");
  await page.goto(`./${link("test", [["assignment", "robot"], ["file", "theirs.py"], ["content", "print(1)"]])}`);
  await expectWaiting(page, "print(1)");
  await page.reload();
  await expectWaiting(page, "print(1)");
  await expect(page.getByLabel("Assignment").locator("option:checked")).toHaveText("Learning robot");
  await page.getByTestId("go-back").click();
  await expectWaiting(page, "print('my own')\n");
  const other = await context.newPage();
  await other.goto(await share(page));
  await expectWaiting(other, "print('my own')\n");
  expect(fetched).toEqual([]);
});
