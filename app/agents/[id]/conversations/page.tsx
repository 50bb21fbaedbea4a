import Link from "next/link";
import { conversationQuerySchema, listConversations } from "@/lib/server/conversations/owner-conversations";
import { buttonClass } from "@/lib/ui/kit/button";
import { EmptyState } from "@/lib/ui/kit/empty-state";
import { Tabs } from "@/lib/ui/kit/tabs";
import { withQuery } from "@/lib/ui/shell/with-query";
import type { SearchParams } from "../../../_page/search-params";
import { type AgentParams, loadAgent, titled } from "../load-agent";
import { ConversationFacts } from "./conversation-facts";
import { DeleteAllConversations } from "./delete-conversations";
import { Retention } from "./retention";

export const generateMetadata = titled("Conversations");

const FILTERS = [
  { text: "All", thumb: undefined },
  { text: "Thumbs up", thumb: "up" },
  { text: "Thumbs down", thumb: "down" },
];

export default async function ConversationsPage({
  params,
  searchParams,
}: AgentParams & { searchParams: SearchParams }) {
  const { actor, agent } = await loadAgent((await params).id);
  const { thumb, after } = conversationQuerySchema.safeParse(await searchParams).data ?? {};
  const { items, next } = await listConversations(actor, agent.id, { thumb, after });
  const path = `/agents/${agent.id}/conversations`;
  const tabs = FILTERS.map((filter) => ({
    text: filter.text,
    href: withQuery(path, { thumb: filter.thumb }),
    current: filter.thumb === thumb,
  }));
  return (
    <div className="mx-auto max-w-4xl space-y-4">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div>
          <h2 className="text-base font-semibold tracking-tight">Conversations</h2>
          <Retention />
        </div>
        <Tabs label="Filter" tabs={tabs} />
      </div>
      {items.length === 0 ? (
        <div className="card">
          <EmptyState
            title={thumb ? `No thumbs ${thumb}` : "No conversations"}
            text={
              thumb
                ? "When a visitor rates an answer that way, the conversation shows here."
                : "What visitors say shows here, with every tool that ran. So do your own previews."
            }
          />
        </div>
      ) : (
        <ul aria-label="Conversations" className="card divide-y overflow-hidden">
          {items.map((conversation) => (
            <li key={conversation.id}>
              <Link
                href={`${path}/${conversation.id}`}
                className="block space-y-1 px-4 py-3 -outline-offset-2 hover:bg-sunken"
              >
                <p className="truncate text-sm font-medium">{conversation.title || "Untitled"}</p>
                <ConversationFacts conversation={conversation} />
              </Link>
            </li>
          ))}
        </ul>
      )}
      <div className="flex flex-wrap justify-between gap-2">
        <div>{items.length > 0 && !thumb && <DeleteAllConversations />}</div>
        {(after || next) && (
          <nav aria-label="Pages" className="flex gap-2">
            {after && (
              <Link href={withQuery(path, { thumb })} className={buttonClass({ size: "small" })}>
                Latest
              </Link>
            )}
            {next && (
              <Link
                rel="next"
                href={withQuery(path, { thumb, after: next })}
                className={buttonClass({ size: "small" })}
              >
                Older
              </Link>
            )}
          </nav>
        )}
      </div>
    </div>
  );
}
