import { once } from "node:events";
import { createServer } from "node:http";
import { lookup } from "mrmime";

/** Someone's own site: files from a map, on another origin and another site than Troupe's. */
export async function startSite() {
  const files = new Map();
  const requested = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://site");
    requested.push(pathname);
    const headers = {
      "Content-Type": lookup(pathname) ?? "text/html; charset=utf-8",
      "Access-Control-Allow-Origin": "*",
    };
    response.writeHead(files.has(pathname) ? 200 : 404, headers).end(files.get(pathname));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    url,
    requested,
    /** Gives the page's URL. */
    page(body) {
      const path = `/page-${files.size}`;
      files.set(path, `<!doctype html><meta name="viewport" content="width=device-width"><title>A site</title>${body}`);
      return url + path;
    },
    /** Gives the bundle's URL. */
    bundle(bundleFiles, folder = `/skills/${files.size}/`) {
      for (const [path, bytes] of bundleFiles) files.set(folder + path, bytes);
      return url + folder;
    },
    close: () => server.close().closeAllConnections(),
  };
}
