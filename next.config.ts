import type { NextConfig } from "next";

function headers(source: string, values: Record<string, string>) {
  return { source, headers: Object.entries(values).map(([key, value]) => ({ key, value })) };
}

/** Everything but what other sites load or frame, and the routes whose handlers choose their own headers. */
const APP_PAGES = "/((?!embed/|r/|api/v1/|sandbox$|agent-3d\\.js$).*)";

const forAnySite = {
  "Access-Control-Allow-Origin": "*",
  "Cross-Origin-Resource-Policy": "cross-origin",
  "X-Content-Type-Options": "nosniff",
};

const config: NextConfig = {
  agentRules: false,
  poweredByHeader: false,
  // A bundle's URL ends in a slash, and its files are found relative to it.
  skipTrailingSlashRedirect: true,
  // CI checks types. Doing it here too would only slow the first start.
  typescript: { ignoreBuildErrors: true },
  // The folder that Troupe is installed in may be read-only.
  experimental: { isrFlushToDisk: false },
  headers: async () => [
    headers(APP_PAGES, {
      "Content-Security-Policy": "frame-ancestors 'none'",
      "X-Frame-Options": "DENY",
      "X-Content-Type-Options": "nosniff",
      "Referrer-Policy": "strict-origin-when-cross-origin",
    }),
    // These files are named by their content; the script that names them is not.
    headers("/embed/:file+", { ...forAnySite, "Cache-Control": "public, max-age=31536000, immutable" }),
    headers("/agent-3d.js", { ...forAnySite, "Cache-Control": "public, no-cache" }),
  ],
};

export default config;
