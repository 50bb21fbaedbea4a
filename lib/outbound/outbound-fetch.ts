import { fetch } from "undici";
import { createDispatcherChooser, type Resolver } from "./choose-dispatcher";
import { limitBody } from "./limit-body";
import { OutboundError } from "./outbound-error";
import { followRedirect, type Hop, REDIRECT_STATUSES } from "./redirect";

const MAX_REDIRECTS = 10;

export interface OutboundInit extends RequestInit {
  /** For the whole exchange, with redirects and the body. 30 seconds by default. */
  timeoutMs?: number;
  /** The most the body may hold once decompressed. 16 MiB by default. */
  maxBytes?: number;
  /** The caller's own grant, asked before the first request and before each redirect. It can only narrow. */
  allow?(url: URL): boolean;
  /** One more `host:port` that this request may reach although it is not public. Never a skill's to choose. */
  privateHost?: string;
}

/** `fetch`, kept to the public internet. Rejects with an OutboundError, or with the reason of the caller's signal. */
export type OutboundFetch = (input: string | URL | Request, init?: OutboundInit) => Promise<Response>;

export interface OutboundOptions {
  /** `host` or `host:port` entries that may be contacted although they are not public. */
  allowPrivateHosts: readonly string[];
  resolver?: Resolver;
}

export function createOutboundFetch({ allowPrivateHosts, resolver }: OutboundOptions): OutboundFetch {
  const chooseDispatcher = createDispatcherChooser(allowPrivateHosts, resolver);

  return async (input, { timeoutMs = 30_000, maxBytes = 16 * 1024 * 1024, allow, privateHost, ...init } = {}) => {
    const url = requireWebUrl(input instanceof Request ? input.url : input);
    const request = new Request(input, init);
    // Held in memory because a 307 or 308 asks for the body a second time.
    const body = request.body ? await request.arrayBuffer() : undefined;
    let hop: Hop = { url, method: request.method, headers: [...request.headers], body };

    const deadline = AbortSignal.timeout(timeoutMs);
    const signal = AbortSignal.any([request.signal, deadline]);
    const explain = (error: unknown): unknown => {
      if (request.signal.aborted) return request.signal.reason;
      if (deadline.aborted) {
        return new OutboundError("timeout", `${hop.url.host} did not finish answering within ${timeoutMs / 1000} s.`);
      }
      return explainFailure(hop.url, error);
    };

    for (let redirects = 0; ; redirects++) {
      const { host } = requireWebUrl(hop.url);
      if (allow && !allow(new URL(hop.url))) {
        throw new OutboundError("not-allowed", `Refused to contact ${host}: it is not among the granted hosts.`);
      }
      const dispatcher = chooseDispatcher(hop.url, privateHost);
      const answer = await fetch(hop.url, { ...hop, dispatcher, signal, redirect: "manual" }).catch((error) =>
        Promise.reject(explain(error)),
      );

      const { status, statusText } = answer;
      const location = REDIRECT_STATUSES.has(status) ? answer.headers.get("location") : null;
      if (location === null || request.redirect === "manual") {
        const limited = answer.body && limitBody(answer.body, { host, maxBytes, explain });
        const response = new Response(limited, {
          statusText,
          status: Math.min(status, 599),
          headers: [...answer.headers],
        });
        return Object.defineProperties(response, { url: { value: answer.url }, redirected: { value: redirects > 0 } });
      }

      await answer.body?.cancel();
      if (request.redirect === "error") {
        throw new OutboundError("redirect", `${host} answered with a redirect, and this request follows none.`);
      }
      if (redirects === MAX_REDIRECTS) {
        throw new OutboundError("redirect", `Gave up at ${host} after ${MAX_REDIRECTS} redirects.`);
      }
      hop = followRedirect(hop, status, location);
    }
  };
}

function requireWebUrl(input: string | URL): URL {
  const url = URL.canParse(input) ? new URL(input) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new OutboundError("invalid-url", "Only absolute http: and https: URLs can be fetched.");
  }
  if (url.username || url.password) {
    throw new OutboundError("invalid-url", `The URL for ${url.host} holds credentials. Send them in a header.`);
  }
  return url;
}

/** undici reports every failure as "fetch failed" and keeps what happened in `cause`. */
function explainFailure(url: URL, error: unknown): OutboundError {
  const cause = error instanceof Error && error.cause ? error.cause : error;
  if (cause instanceof OutboundError) return cause;
  const first: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
  const reason = first instanceof Error ? first.message : String(first);
  return new OutboundError("unreachable", `The request to ${url.host} failed: ${reason}`, { cause });
}
