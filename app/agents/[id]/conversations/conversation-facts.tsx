import { ThumbsDown, ThumbsUp } from "lucide-react";
import type { ConversationSummary } from "@/lib/server/conversations/owner-conversations";
import { Badge } from "@/lib/ui/kit/badge";
import { count, formatTime } from "@/lib/ui/kit/wording";

export function ConversationFacts({ conversation }: { conversation: ConversationSummary }) {
  const { updatedAt, messageCount, preview, thumbsUp, thumbsDown, failures } = conversation;
  return (
    <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-[13px]/5 text-muted">
      <span>
        <time dateTime={updatedAt}>{formatTime(updatedAt)}</time> · {count(messageCount, "message")}
      </span>
      {preview && <Badge>Preview</Badge>}
      {thumbsUp > 0 && (
        <Badge tone="good">
          <ThumbsUp aria-label="Thumbs up" />
          {thumbsUp}
        </Badge>
      )}
      {thumbsDown > 0 && (
        <Badge tone="warn">
          <ThumbsDown aria-label="Thumbs down" />
          {thumbsDown}
        </Badge>
      )}
      {failures > 0 && <Badge tone="bad">{count(failures, "failure")}</Badge>}
    </p>
  );
}
