// Every URL here leads to a mock of this file, so a broken guard could reach nothing else.
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { createOutboundFetch } from "./outbound-fetch";
import { redirectTo, startMock } from "./testing/start-mock";

const allowing = (...allowPrivateHosts: string[]) =>
  createOutboundFetch({ allowPrivateHosts, resolver: async () => ["127.0.0.1"] });

const refusal = { code: "private-address", message: expect.stringMatching(/loopback.*TROUPE_ALLOW_PRIVATE_HOSTS/) };

describe("the guard", () => {
  test.each(["127.0.0.1", "127.1", "2130706433", "0x7f.0.0.1", "[::ffff:127.0.0.1]", "localhost", "inside.test"])(
    "refuses %s without connecting",
    async (host) => {
      const mock = await startMock();
      await expect(allowing()(`http://${host}:${mock.port}/`)).rejects.toMatchObject(refusal);
      await expect(allowing()(`https://${host}:${mock.port}/`)).rejects.toMatchObject(refusal);
      expect(mock.connections()).toBe(0);
    },
  );

  test("lets through the host and port that the operator allows, and no other", async () => {
    const [allowed, other] = [await startMock(), await startMock()];
    const fetch = allowing(`inside.test:${allowed.port}`);
    expect(await (await fetch(`http://inside.test:${allowed.port}/`)).text()).toBe("hello");
    await expect(fetch(`http://inside.test:${other.port}/`)).rejects.toMatchObject(refusal);
    await expect(fetch(allowed.url)).rejects.toMatchObject(refusal);
  });

  test.each(["127.0.0.1", "inside.test"])("refuses a redirect to %s", async (host) => {
    const inside = await startMock();
    const first = await startMock(redirectTo(`http://${host}:${inside.port}/`));
    await expect(allowing(first.host)(first.url)).rejects.toMatchObject(refusal);
    expect(inside.connections()).toBe(0);
  });

  test.each(["data:text/plain,hello", "file:///no-such-file"])("refuses %s, also after a redirect", async (url) => {
    const mock = await startMock(redirectTo(url));
    await expect(allowing()(url)).rejects.toMatchObject({ code: "invalid-url" });
    await expect(allowing(mock.host)(mock.url)).rejects.toMatchObject({ code: "invalid-url" });
  });

  test("asks the caller's grant at each hop, which cannot widen the operator's", async () => {
    const second = await startMock();
    const first = await startMock(redirectTo(second.url));
    const allow = (url: URL) => url.host === first.host;
    await expect(allowing("127.0.0.1")(first.url, { allow })).rejects.toMatchObject({ code: "not-allowed" });
    await expect(allowing()(second.url, { allow: () => true })).rejects.toMatchObject(refusal);
    expect([first.requests.length, second.connections()]).toEqual([1, 0]);
  });
});

describe("redirects", () => {
  test("keep credentials within an origin and drop them beyond it", async () => {
    const other = await startMock();
    const home = await startMock((request, response) =>
      redirectTo(request.url === "/" ? "/next" : `${other.url}/end`)(request, response),
    );
    const credentials = { authorization: "Bearer a", cookie: "b=c", "x-api-key": "d" };
    const response = await allowing("127.0.0.1")(home.url, { headers: { ...credentials, accept: "text/plain" } });

    expect(response).toMatchObject({ status: 200, redirected: true, url: `${other.url}/end` });
    expect(home.requests[1]?.headers).toMatchObject(credentials);
    expect(other.requests[0]?.headers.accept).toBe("text/plain");
    for (const name of Object.keys(credentials)) expect(other.requests[0]?.headers).not.toHaveProperty(name);
  });

  test.each([
    [302, "GET", ""],
    [303, "GET", ""],
    [307, "POST", "data"],
    [308, "POST", "data"],
  ])("a POST after %i is a %s", async (status, method, body) => {
    const end = await startMock();
    const first = await startMock(redirectTo(end.url, status));
    await allowing("127.0.0.1")(new Request(first.url, { method: "POST", body: "data" }));
    expect(end.requests).toMatchObject([{ method, body }]);
  });

  test("end after ten, or at once when the caller says so", async () => {
    const mock = await startMock(redirectTo("/"));
    const fetch = allowing(mock.host);
    await expect(fetch(mock.url)).rejects.toThrow("after 10 redirects");
    await expect(fetch(mock.url, { redirect: "error" })).rejects.toThrow("follows none");
    expect((await fetch(mock.url, { redirect: "manual" })).headers.get("location")).toBe("/");
    expect(mock.requests).toHaveLength(13);
  });
});

describe("limits", () => {
  test("a body may be as long as the limit and no longer", async () => {
    const mock = await startMock();
    const read = async (maxBytes: number) => (await allowing(mock.host)(mock.url, { maxBytes })).text();
    expect(await read(5)).toBe("hello");
    await expect(read(4)).rejects.toMatchObject({ code: "too-large" });
  });

  test("the default limit counts decompressed bytes", async () => {
    const packed = gzipSync(Buffer.alloc(17 * 1024 * 1024));
    const mock = await startMock((_request, response) => response.setHeader("content-encoding", "gzip").end(packed));
    await expect((await allowing(mock.host)(mock.url)).arrayBuffer()).rejects.toThrow("limit of 16 MiB");
  });

  test("a body that never ends is cut off at the limit", async () => {
    let closed: Promise<unknown> | undefined;
    const mock = await startMock((_request, response) => {
      closed = once(response, "close");
      response.write("x".repeat(100));
    });
    const response = await allowing(mock.host)(mock.url, { maxBytes: 10 });
    await expect(response.text()).rejects.toMatchObject({ code: "too-large" });
    await closed;
  });

  test.each(["headers", "body"])("the timeout covers the wait for the %s", async (part) => {
    const mock = await startMock((_request, response) => part === "body" && response.write("x"));
    const read = allowing(mock.host)(mock.url, { timeoutMs: 200 }).then((response) => response.text());
    await expect(read).rejects.toMatchObject({ code: "timeout" });
  });

  test("the caller's signal ends a request with the caller's reason", async () => {
    const controller = new AbortController();
    const mock = await startMock(() => controller.abort(new Error("no longer needed")));
    await expect(allowing(mock.host)(mock.url, { signal: controller.signal })).rejects.toThrow("no longer needed");
  });
});

test("a response without a body passes through", async () => {
  const mock = await startMock((_request, response) => response.writeHead(204).end());
  expect(await allowing(mock.host)(mock.url)).toMatchObject({ status: 204, body: null });
});

test("a failure names the host and the cause, and not the query", async () => {
  const fetch = createOutboundFetch({
    allowPrivateHosts: [],
    resolver: () => Promise.reject(new Error("no such name")),
  });
  await expect(fetch("http://missing.test/?key=secret")).rejects.toMatchObject({
    code: "unreachable",
    message: "The request to missing.test failed: no such name",
  });
});
