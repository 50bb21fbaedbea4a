import { type ClientResponse, hc } from "hono/client";
import type { ErrorCode } from "@/lib/server/app-error";
import type { V1 } from "./v1";

export class ApiError extends Error {
  override readonly name = "ApiError";

  constructor(
    readonly code: ErrorCode | "internal" | "offline",
    message: string,
  ) {
    super(message);
  }
}

/** The REST API of the page's own instance: `unwrap(api.agents[":agentId"].$get({ param: { agentId } }))`. */
export const api = hc<V1>("/api/v1");

/** Gives a call's answer, or throws an ApiError whose message can be shown as it is. */
export async function unwrap<Body>(call: Promise<ClientResponse<Body, 200, "json">>): Promise<Body> {
  const response = await call.catch(() => {
    throw new ApiError("offline", "Troupe could not be reached. Check your connection and try again.");
  });
  if (response.ok) return (await response.json()) as Body;
  const body = (await response.json().catch(() => null)) as { error?: Pick<ApiError, "code" | "message"> } | null;
  throw new ApiError(body?.error?.code ?? "internal", body?.error?.message ?? `Troupe answered ${response.status}.`);
}
