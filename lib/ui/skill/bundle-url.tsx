import type { ReleaseView } from "@/lib/server/registry/release-view";
import { CopyBlock } from "../kit/copy";

export function BundleUrl({ release }: { release: Pick<ReleaseView, "uri" | "visibility"> }) {
  if (release.visibility !== "private") return <CopyBlock name="bundle URL" text={release.uri} />;
  return (
    <p className="text-[13px]/5 text-muted">
      A private release has no bundle URL. It is served only through your agents.
    </p>
  );
}
