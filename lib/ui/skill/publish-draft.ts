import { api, unwrap } from "@/lib/api/client";
import type { SigningRequest } from "@/lib/server/drafts/publish-draft";
import type { Visibility } from "@/lib/server/registry/release-view";

const draftApi = api.drafts[":draftId"];

export function signingRequest(draftId: string): Promise<SigningRequest> {
  return unwrap(draftApi["signing-request"].$get({ param: { draftId } }));
}

/** Asks the wallet for one signature, unless the files came with it. The wallet libraries load only here. */
export async function publishDraft(
  draftId: string,
  { message, alreadySigned }: SigningRequest,
  visibility: Visibility,
) {
  const signed = alreadySigned ? {} : await (await import("../wallet/sign-release")).signRelease(message);
  return unwrap(
    draftApi.publish.$post({ param: { draftId }, json: { visibility, digest: message.digest, ...signed } }),
  );
}
