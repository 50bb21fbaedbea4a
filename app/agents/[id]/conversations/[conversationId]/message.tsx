import { ThumbsDown, ThumbsUp } from "lucide-react";
import type { AgentView } from "@/lib/server/agents/agent-view";
import type { Transcript } from "@/lib/server/conversations/owner-conversations";
import { Badge } from "@/lib/ui/kit/badge";
import { Notice } from "@/lib/ui/kit/notice";
import { Poster } from "@/lib/ui/kit/poster";
import { formatList, formatTime } from "@/lib/ui/kit/wording";
import { StoredCall } from "./stored-call";

const BUBBLE = "w-fit max-w-full rounded-2xl px-3.5 py-2 text-sm/6 whitespace-pre-wrap wrap-anywhere";

export function Message({ message, agent }: { message: Transcript["messages"][number]; agent: AgentView }) {
  const { text, calls, suggestions, error, errorDetail, thumb, status, replaced, createdAt } = message;
  const fromVisitor = message.role === "user";
  return (
    <li title={formatTime(createdAt)} className={`flex gap-3 ${fromVisitor ? "pl-11" : ""}`}>
      <span className="sr-only">{fromVisitor ? "Visitor" : agent.name}: </span>
      {!fromVisitor && <Poster character={agent.character} className="mt-1 size-8 rounded-full" />}
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-2">
        {text && (
          <p className={`${BUBBLE} ${fromVisitor ? "ml-auto bg-accent-solid text-white" : "bg-sunken"}`}>{text}</p>
        )}
        {calls.map((call) => (
          <StoredCall key={call.id} call={call} />
        ))}
        {suggestions.length > 0 && <p className="text-[13px]/5 text-muted">Suggested {formatList(suggestions)}</p>}
        {error && (
          <Notice tone="warn">
            <p>{error}</p>
            {errorDetail && errorDetail !== error && <p className="text-muted">Only owners see this: {errorDetail}</p>}
          </Notice>
        )}
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {thumb && (
            <Badge tone={thumb === "up" ? "good" : "warn"}>
              {thumb === "up" ? <ThumbsUp /> : <ThumbsDown />}
              Thumbs {thumb}
            </Badge>
          )}
          {status === "unfinished" && <Badge>Unfinished</Badge>}
          {replaced && <Badge>Replaced by a retry</Badge>}
        </div>
      </div>
    </li>
  );
}
