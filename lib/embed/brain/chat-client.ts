import type { NewVisitor } from "@/lib/runtime/turn-protocol";
import type { VisitorStore } from "../session/visitor-store";

export interface ChatClientOptions {
  host: string;
  agentId: string;
  /** Talks to the working copy, as the member who is signed in. */
  preview: boolean;
  store: VisitorStore;
}

/** The server said no, in words that a visitor can be shown. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const isRefusal = (error: unknown, status: number) => error instanceof Refusal && error.status === status;

async function ask(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch((cause) => {
    init.signal?.throwIfAborted();
    throw new Error("The agent could not be reached. Check your connection, and try again.", { cause });
  });
  if (response.ok) return response;
  // A proxy's error page is not JSON.
  const body: { error?: { message?: string } } | null = await response.json().catch(() => null);
  throw new Refusal(response.status, body?.error?.message ?? `The agent's server answered ${response.status}.`);
}

/** Sends requests under an agent's `/chat` as one visitor, who gets a token when they first need one. */
export function createChatClient({ host, agentId, preview, store }: ChatClientOptions) {
  const agentUrl = `${host}/api/v1/agents/${encodeURIComponent(agentId)}`;
  let issuing: Promise<string> | undefined;

  async function issueToken(): Promise<string> {
    const response = await (preview
      ? ask(`${agentUrl}/preview-visitors`, { method: "POST", credentials: "same-origin" })
      : ask(`${agentUrl}/chat/visitors`, { method: "POST", credentials: "omit" }));
    const { token }: NewVisitor = await response.json();
    store.set("token", token);
    return token;
  }

  /** Requests that are made side by side share one new token. */
  async function tokenOtherThan(refused?: string): Promise<string> {
    const kept = store.get("token");
    if (kept && kept !== refused) return kept;
    issuing ??= issueToken().finally(() => {
      issuing = undefined;
    });
    return issuing;
  }

  return async (method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> => {
    const send = (token: string) =>
      ask(`${agentUrl}/chat${path}`, {
        method,
        signal,
        credentials: "omit",
        headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
        body: JSON.stringify(body),
      });
    const token = await tokenOtherThan();
    return send(token).catch(async (error) => {
      if (!isRefusal(error, 401)) throw error;
      return send(await tokenOtherThan(token));
    });
  };
}
