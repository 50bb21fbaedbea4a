import { BadgeCheck } from "lucide-react";
import { shortAddress } from "@/lib/skill/bundle";
import { Badge } from "../kit/badge";
import { Identicon } from "../wallet/identicon";

export function Publisher({ address, official }: { address: string; official: boolean }) {
  if (official) {
    return (
      <Badge tone="accent">
        <BadgeCheck />
        Official
      </Badge>
    );
  }
  return (
    <span title={address} className="inline-flex items-center gap-1.5 font-mono text-xs text-muted">
      <Identicon address={address} className="size-3.5" />
      {shortAddress(address)}
    </span>
  );
}
