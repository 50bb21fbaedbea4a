import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { faultOf, readRequest } from "./read-request";
import { WIRE_FORMATS } from "./wire-formats";

const PROVIDERS = { "/v1/chat/completions": "openai", "/v1/messages": "anthropic" };
const USAGE = { input: 100, output: 10 };

function refuse(response, status, message, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", "retry-after-ms": "1", ...headers });
  response.end(JSON.stringify({ type: "error", error: { type: "mock_error", message } }));
}

async function stream(response, provider, reply) {
  const { content, ending } = WIRE_FORMATS[provider]({ usage: USAGE, ...reply });
  response.writeHead(200, { "content-type": "text/event-stream" });
  await new Promise((written) => response.write(content.join(""), written));
  await reply.hold;
  if (reply.cut === "reset") response.destroy();
  else response.end(reply.cut ? "" : ending.join(""));
}

/**
 * A model server on loopback that speaks Anthropic's and OpenAI's protocols, for Vitest and Playwright alike.
 * Each request takes the next reply given to `reply`, or else `fallback`. A reply, or a function that makes one from
 * the request, is `{ status, message, headers }` for an error, or has any of:
 * - `text`, `calls: [{ name, args }]`, `usage: { input, output }` (null for none) and `tooLong`
 * - `hold`: a promise that the end of the stream waits for
 * - `cut`: "close" or "reset", to end the stream before the model has finished
 */
export async function startMockModel() {
  const replies = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const provider = PROVIDERS[request.url];
    const key = request.headers["x-api-key"] ?? request.headers.authorization?.replace("Bearer ", "");
    const seen = {
      path: request.url,
      key,
      body,
      closed: once(response, "close"),
      ...(provider && readRequest(provider, body)),
    };
    mock.requests.push(seen);
    if (!provider && request.url !== "/v1/embeddings") return refuse(response, 404, "no such path");
    const fault = provider && faultOf(seen);
    if (fault) return refuse(response, 400, fault);

    const next = replies.shift() ?? mock.fallback;
    const reply = typeof next === "function" ? await next(seen) : next;
    if (reply.status) return refuse(response, reply.status, reply.message ?? "refused", reply.headers);
    if (provider) return stream(response, provider, reply);
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ data: [{ embedding: [0.6, 0.8] }], usage: { prompt_tokens: 7 } }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const host = `127.0.0.1:${server.address().port}`;
  const mock = {
    host,
    baseUrl: `http://${host}/v1`,
    /** Each has `system`, `tools`, `messages`, `results`, `key`, the raw `body`, and a promise that it is `closed`. */
    requests: [],
    fallback: { text: "OK" },
    reply: (...next) => replies.push(...next),
    close: () => server.close().closeAllConnections(),
  };
  return mock;
}
