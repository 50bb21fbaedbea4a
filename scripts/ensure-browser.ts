/** Makes sure that there is a browser for Playwright to drive. */
import { spawnSync } from "node:child_process";
import { findBrowser } from "./find-browser";

function succeeds(command: string): boolean {
  return spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;
}

/** `sudo -n` fails instead of asking for a password. */
const asRoot = process.getuid?.() === 0 ? "" : "sudo -n ";
const install = `${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium`;

/** Playwright's download leaves out the system libraries that it needs, so being there is not enough. */
function starts(browser: string | undefined): boolean {
  return browser !== undefined && (process.platform !== "linux" || spawnSync(browser, ["--version"]).status === 0);
}

if (!starts(findBrowser())) {
  console.log("No working Chrome or Chromium was found on this machine. Installing Playwright's Chromium.");
  succeeds("playwright install --no-shell chromium");
}
if (!starts(findBrowser()) && process.platform === "linux") {
  console.log("Playwright's Chromium could not be downloaded or does not start. Installing Debian's with apt.");
  succeeds(`${asRoot}apt-get update && ${install}`);
}

const browser = findBrowser();
if (!starts(browser)) {
  console.error("No browser could be installed. Install Chrome or Chromium, or set TROUPE_BROWSER to the path of one.");
  process.exit(1);
}
console.log(`Browser tests use ${browser}`);
