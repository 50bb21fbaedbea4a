export async function send(page, text) {
  await page.getByRole("combobox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
}
