/** Where the build leaves the sandbox frame for its route, relative to the package root. */
export const FRAME_FILE = "dist/sandbox-frame.json";

export interface FrameFile {
  html: string;
  csp: string;
  etag: string;
}
