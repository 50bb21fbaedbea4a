import type { Visibility } from "@/lib/server/registry/release-view";
import { Badge } from "../kit/badge";
import { capitalise } from "../kit/wording";

export function VisibilityBadge({ visibility }: { visibility: Visibility }) {
  return <Badge tone={visibility === "public" ? "good" : "neutral"}>{capitalise(visibility)}</Badge>;
}
