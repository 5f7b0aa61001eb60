// What the tests of Learn share.
import { button, command, expect } from "./support.js";

export const learned = (...flags) => JSON.parse(command("learn", "--json", ...flags));
export const file = (name, text) => ({ name, buffer: Buffer.from(text) });
export const field = (page, name) => page.getByRole("textbox", { name });
export const worlds = (page) => page.getByRole("combobox", { name: "World" });

export async function finish(page) {
  await button(page, "Finish now").click();
  await expect(page.getByTestId("robot-path")).toBeVisible();
}

/** Types over a field's text, one key at a time. */
export async function retype(page, name, text) {
  await field(page, name).selectText();
  await field(page, name).pressSequentially(text);
}

export async function drive(page, ...ways) {
  await button(page, "Drive the robot").click();
  for (const way of ways) await page.keyboard.press(`Arrow${way}`);
  await expect(page.getByTestId("moment")).toContainText(`Step ${ways.length}.`);
}
