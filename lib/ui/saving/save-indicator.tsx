import { Check, CloudOff, LoaderCircle } from "lucide-react";
import type { SaveStatus } from "./autosave";

const STATES = {
  saved: { Icon: Check, text: "Saved", className: "text-muted" },
  saving: { Icon: LoaderCircle, text: "Saving…", className: "text-muted [&>svg]:animate-spin" },
  failed: { Icon: CloudOff, text: "Not saved", className: "text-bad" },
};

export function SaveIndicator({ state }: { state: SaveStatus["state"] }) {
  const { Icon, text, className } = STATES[state];
  return (
    <span
      role="status"
      aria-label="Save status"
      className={`flex items-center gap-1.5 text-[13px] whitespace-nowrap ${className}`}
    >
      <Icon className="size-3.5" />
      {text}
    </span>
  );
}
