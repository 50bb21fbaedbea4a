import { notFound } from "next/navigation";
import { getTranscript } from "@/lib/server/conversations/owner-conversations";
import { toStorable } from "@/lib/server/field-schemas";
import { BackLink } from "@/lib/ui/kit/headings";
import { orNotFound } from "../../../../_page/or-not-found";
import { loadAgent, titled } from "../../load-agent";
import { ConversationFacts } from "../conversation-facts";
import { DeleteConversation } from "../delete-conversations";
import { Message } from "./message";

export const generateMetadata = titled("Conversation");

export default async function ConversationPage({
  params,
}: {
  params: Promise<{ id: string; conversationId: string }>;
}) {
  const { id, conversationId } = await params;
  const { actor, agent } = await loadAgent(id);
  const transcript = await getTranscript(actor, toStorable(conversationId)).catch(orNotFound);
  if (transcript.agentId !== agent.id) notFound();
  return (
    <div className="mx-auto max-w-3xl">
      <BackLink href={`/agents/${agent.id}/conversations`}>All conversations</BackLink>
      <div className="mt-2 mb-4 flex items-start justify-between gap-4">
        <div className="min-w-0 space-y-1">
          <h2 className="truncate text-base font-semibold tracking-tight">{transcript.title || "Untitled"}</h2>
          <ConversationFacts conversation={transcript} />
        </div>
        <DeleteConversation conversationId={transcript.id} />
      </div>
      <ol aria-label="Messages" className="card space-y-4 p-4 sm:p-6">
        {transcript.messages.map((message) => (
          <Message key={message.id} message={message} agent={agent} />
        ))}
      </ol>
    </div>
  );
}
