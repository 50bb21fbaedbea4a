import { expect } from "@playwright/test";

/** Runs a tool as a visitor does: `/tool` in the chat panel, then its form. */
export async function runByForm(page, tool, fields) {
  const message = page.getByRole("combobox", { name: "Message" });
  await message.fill(`/${tool}`);
  await expect(page.getByRole("option", { name: tool }).first()).toBeVisible();
  await message.press("Enter");
  const form = page.getByRole("form", { name: tool });
  for (const [label, value] of Object.entries(fields)) await form.getByLabel(label).fill(value);
  await form.getByRole("button", { name: "Run" }).click();
}
