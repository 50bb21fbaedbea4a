import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright";

const COMMANDS = ["google-chrome-stable", "google-chrome", "chromium", "chromium-browser", "chrome", "chrome.exe"];

function onPath(): string[] {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return COMMANDS.flatMap((command) => folders.map((folder) => path.join(folder, command)));
}

function usualPlaces(): string[] {
  const { HOME = "", LOCALAPPDATA, PROGRAMFILES } = process.env;
  const macApps = ["/Applications", path.join(HOME, "Applications")].flatMap((folder) =>
    ["Google Chrome", "Chromium"].map((app) => path.join(folder, `${app}.app`, "Contents", "MacOS", app)),
  );
  const windowsApps = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].flatMap((folder) =>
    folder ? ["Google/Chrome", "Chromium"].map((app) => path.join(folder, app, "Application", "chrome.exe")) : [],
  );
  return ["/opt/google/chrome/chrome", "/usr/bin/chromium", "/snap/bin/chromium", ...macApps, ...windowsApps];
}

/** The Chrome or Chromium to test with: TROUPE_BROWSER, else the machine's own, else Playwright's if it is installed. */
export function findBrowser(): string | undefined {
  const chosen = process.env.TROUPE_BROWSER;
  if (chosen && !existsSync(chosen)) {
    throw new Error(`TROUPE_BROWSER names ${chosen}, which does not exist. Give the full path of Chrome or Chromium.`);
  }
  return chosen || [...onPath(), ...usualPlaces(), chromium.executablePath()].find((file) => existsSync(file));
}
