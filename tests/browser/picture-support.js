// Pictures of mazes, made at test time by the browser itself.

/** A screenshot of rows of text, as an editor shows them. `html` may mark cells up, and `part` gives shares of the height. */
export async function screenshotOf(browser, name, html, { part = [0, 1], ratio = 1 } = {}) {
  const page = await browser.newPage({ deviceScaleFactor: ratio });
  const rows = html.trimEnd().split(/\r?\n/);
  const numbered = rows.map((row, index) => `<i>${String(index + 1).padStart(4)}</i>   ${row}`);
  await page.setContent(`
    <style>
      main { width: max-content; color: #111; background: #fff; }
      nav { padding: 6px 12px; background: #eceef2; font: 13px sans-serif; }
      pre { margin: 0; padding: 16px 60px 24px 4px; font: 14px/18px monospace; }
      i { color: #8a8f98; font-style: normal; }
      b { font-weight: 400; filter: blur(2px); }
    </style>
    <main><nav>File Edit View</nav><pre>${numbered.join("\n")}</pre></main>`);
  const { x, y, width, height } = await page.locator("main").boundingBox();
  const clip = { x, y: y + Math.round(part[0] * height), width, height: Math.round((part[1] - part[0]) * height) };
  const buffer = await page.screenshot({ clip, fullPage: true });
  await page.close();
  return { name, buffer };
}

/** Blocks of 12 pixels in a margin of 24. In `rows`, `#` is a wall, `?` half of one, and `/` parts rows. */
export async function drawingOf(page, name, rows, type = "image/png") {
  const address = await page.evaluate(
    ([rows, type]) => {
      const size = { width: (rows[0].length + 4) * 12, height: (rows.length + 4) * 12 };
      const canvas = Object.assign(document.createElement("canvas"), size);
      const context = canvas.getContext("2d");
      context.fillStyle = "#fff";
      context.fillRect(0, 0, size.width, size.height);
      rows.forEach((row, y) =>
        [...row].forEach((cell, x) => {
          context.fillStyle = { "#": "#000", "?": "#777", S: "#0b0", G: "#e00" }[cell] ?? "#fff";
          context.fillRect((x + 2) * 12, (y + 2) * 12, 12, 12);
        }),
      );
      return canvas.toDataURL(type);
    },
    [rows.split("/"), type],
  );
  return { name, buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** Puts a PNG on the clipboard, and presses the keys that paste it. */
export async function pastePicture(page, { buffer }) {
  await page.bringToFront();
  await page.evaluate(async (base64) => {
    const blob = new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], { type: "image/png" });
    await navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]);
  }, buffer.toString("base64"));
  await page.keyboard.press("ControlOrMeta+v");
}

/** Gives the page coordinates of a pixel of the fitted picture, which is `width` by `height`. */
export async function locatePicture(page, width, height) {
  const box = await page.getByTestId("picture").boundingBox();
  const fitting = Math.min(box.width / width, box.height / height);
  const scale = fitting >= 2 ? Math.floor(fitting) : fitting;
  return (x, y) => [box.x + box.width / 2 + (x - width / 2) * scale, box.y + box.height / 2 + (y - height / 2) * scale];
}
