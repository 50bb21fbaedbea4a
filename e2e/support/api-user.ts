import { randomUUID } from "node:crypto";
import { createSiweMessage } from "viem/siwe";
import { releaseTypedData } from "@/lib/skill/release-typed-data";
import { addressOf, makeWallet } from "@/lib/skill/testing/make-bundle";

export function formOf(files) {
  const form = new FormData();
  for (const [path, bytes] of files) form.append("files", new File([bytes], path));
  return form;
}

export async function signInOverHttp(request, url, wallet) {
  const { nonce } = await (await request.post(`${url}/api/v1/auth/nonce`)).json();
  const { csrfToken } = await (await request.get(`${url}/api/auth/csrf`)).json();
  const site = { domain: new URL(url).host, uri: url };
  const message = createSiweMessage({ ...site, address: wallet.address, chainId: 1, version: "1", nonce });
  const form = { csrfToken, message, signature: await wallet.signMessage({ message }), json: "true" };
  return request.post(`${url}/api/auth/callback/ethereum`, { form });
}

/** A new wallet, signed in through a Playwright request context. Given a page's own, that page is signed in too. */
export async function apiUser(request, url, wallet = makeWallet(randomUUID())) {
  async function call(method, path, body = undefined) {
    const payload = body instanceof FormData ? { multipart: body } : { data: body };
    const response = await request.fetch(`${url}/api/v1${path}`, { method, ...payload });
    if (!response.ok()) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }

  await signInOverHttp(request, url, wallet);
  const workspaceId = (await call("GET", "/me")).workspaces[0].id;
  const agentId = (await call("GET", `/workspaces/${workspaceId}/agents`)).items[0].id;
  const upload = (files) => call("POST", `/workspaces/${workspaceId}/drafts`, formOf(files));

  async function publish(files, visibility = "public") {
    const { id } = await upload(files);
    const { message } = await call("GET", `/drafts/${id}/signing-request`);
    const signature = await wallet.signTypedData(releaseTypedData(message));
    return call("POST", `/drafts/${id}/publish`, { visibility, digest: message.digest, signature });
  }

  return { request, wallet, address: addressOf(wallet), workspaceId, agentId, call, upload, publish };
}
