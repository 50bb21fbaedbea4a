import type { BundleHead } from "@/lib/skill/bundle";

export function asksMainThread({ manifest, runsCode }: Pick<BundleHead, "manifest" | "runsCode">): boolean {
  return runsCode && manifest.sandboxPolicy === "trusted-main-thread";
}
