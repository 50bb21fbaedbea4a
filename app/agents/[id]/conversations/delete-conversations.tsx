"use client";

import { api, unwrap } from "@/lib/api/client";
import { DeleteButton } from "@/lib/ui/kit/delete-button";
import { useGoAfterChange } from "@/lib/ui/shell/use-go-after-change";
import { agentApi } from "@/lib/ui/skill/agent-api";
import { useBuilder } from "../builder-context";

export function DeleteAllConversations() {
  const { agent } = useBuilder();
  const [, go] = useGoAfterChange();
  return (
    <DeleteButton
      label="Delete all"
      name={`all of ${agent.name}'s conversations`}
      consequence="Visitors lose them too. Usage figures stay. This cannot be undone."
      onDelete={async () => {
        await unwrap(agentApi.conversations.$delete({ param: { agentId: agent.id } }));
        go(`/agents/${agent.id}/conversations`);
      }}
    />
  );
}

export function DeleteConversation({ conversationId }: { conversationId: string }) {
  const { agent } = useBuilder();
  const [, go] = useGoAfterChange();
  return (
    <DeleteButton
      label="Delete"
      name="this conversation"
      consequence="The visitor loses it too. This cannot be undone."
      onDelete={async () => {
        await unwrap(api.conversations[":conversationId"].$delete({ param: { conversationId } }));
        go(`/agents/${agent.id}/conversations`);
      }}
    />
  );
}
