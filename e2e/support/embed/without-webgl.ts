import { findBrowser } from "@/scripts/find-browser";

/** A worker still gets WebGL under `--disable-3d-apis`, so the software renderer itself is turned off. */
export const NO_WEBGL_FLAGS = ["--disable-gpu", "--disable-software-rasterizer"];

/** For `test.use` where drawing is not what is tested: in software it keeps a core busy. */
export const WITHOUT_WEBGL = { launchOptions: { executablePath: findBrowser(), args: NO_WEBGL_FLAGS } };
