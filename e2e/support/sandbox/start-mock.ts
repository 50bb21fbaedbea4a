import { once } from "node:events";
import { createServer } from "node:http";

/** A loopback server that records every connection and request. `routes` maps a path to its handler. */
export async function startMock() {
  const routes = new Map();
  const requests = [];
  const mock = { routes, requests, connections: 0 };
  const server = createServer((request, response) => {
    requests.push({ url: request.url, headers: request.headers });
    const route = routes.get(request.url.split("?")[0]);
    response.setHeader("access-control-allow-origin", request.headers.origin ?? "*");
    response.setHeader("access-control-allow-credentials", "true");
    response.setHeader("access-control-allow-headers", "content-type");
    if (route) route(request, response);
    else response.writeHead(404).end();
  });
  server.on("connection", () => mock.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  return Object.assign(mock, {
    host,
    origin: `http://${host}`,
    serve: (path, body, headers = {}) => routes.set(path, (_, response) => response.writeHead(200, headers).end(body)),
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}
