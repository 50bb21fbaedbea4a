import { findBrowser } from "@/scripts/find-browser";

/** For `test.use` where drawing is not what is tested: in software it keeps a core busy. */
export const WITHOUT_WEBGL = { launchOptions: { executablePath: findBrowser(), args: ["--disable-3d-apis"] } };
