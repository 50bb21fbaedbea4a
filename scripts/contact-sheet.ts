import path from "node:path";
import { build } from "esbuild";
import { chromium } from "playwright";
import { SHEETS } from "./contact-sheet/sheets";
import { findBrowser } from "./find-browser";

const [folder, ...chosen] = process.argv.slice(2);
if (!folder || chosen.some((name) => !(name in SHEETS))) {
  console.error(`Usage: tsx scripts/contact-sheet.ts FOLDER [${Object.keys(SHEETS).join(" ")}]`);
  process.exit(1);
}

const { outputFiles } = await build({
  entryPoints: [path.join(import.meta.dirname, "contact-sheet", "page.ts")],
  bundle: true,
  write: false,
});

const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const page = await browser.newPage();
  // A shader that does not compile only logs an error and draws nothing.
  page.on("console", (message) => {
    if (message.type() !== "error") return;
    console.error(message.text());
    process.exitCode = 1;
  });
  await page.setContent("<!doctype html><body>");
  await page.addScriptTag({ content: outputFiles[0]?.text });
  for (const [name, sheet] of Object.entries(SHEETS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    await page.evaluate((sheet) => window.drawSheet(sheet), sheet);
    for (const background of ["white", "black"]) {
      const file = path.join(folder, `${name}-${background}.png`);
      await page.locator("body").screenshot({ path: file, style: `html { background: ${background} }` });
      console.log(file);
    }
  }
} finally {
  await browser.close();
}
