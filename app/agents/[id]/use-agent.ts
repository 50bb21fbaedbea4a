import { useRouter } from "next/navigation";
import { useCallback, useEffect, useState } from "react";
import { toast } from "sonner";
import { api, unwrap } from "@/lib/api/client";
import type { AgentView } from "@/lib/server/agents/agent-view";
import type { Profile } from "@/lib/server/agents/profile";
import { useAutosave } from "@/lib/ui/saving/use-autosave";

export const agentApi = api.agents[":agentId"];

/** Sends a request that answers with the agent, and shows that answer. */
export type Send = (request: (param: { agentId: string }) => Promise<AgentView>) => Promise<AgentView>;

/** Each answer is the whole agent, so requests take turns, even across a visit to another page and back. */
let lastRequest: Promise<unknown> = Promise.resolve();

function inTurn<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  const answer = lastRequest.then(request, request);
  lastRequest = answer;
  return answer;
}

/** The agent as the server last gave it, and over it the profile as its owner is typing it. */
export function useAgent(initial: AgentView) {
  const router = useRouter();
  const agentId = initial.id;
  const [agent, setAgent] = useState(initial);
  const [edits, setEdits] = useState<Partial<Profile>>({});
  const [sending, setSending] = useState(0);

  const send: Send = useCallback(
    async (request) => {
      setSending((before) => before + 1);
      const answer = await inTurn(() => request({ agentId })).finally(() => setSending((before) => before - 1));
      setAgent(answer);
      // Otherwise the Back button would show other pages as they were before this change.
      router.refresh();
      return answer;
    },
    [agentId, router],
  );

  useEffect(() => {
    // Another tab may have enabled a skill or replaced a draft's files.
    const reload = () =>
      inTurn(() => unwrap(agentApi.$get({ param: { agentId } }))).then(setAgent, ({ message }) =>
        toast.error(message, { id: "reload" }),
      );
    void reload();
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, [agentId]);

  const autosave = useAutosave(async (json: Partial<Profile>) => {
    await send((param) => unwrap(agentApi.$patch({ param, json }, { init: { keepalive: true } })));
  });

  function edit(changes: Partial<Profile>) {
    setEdits((before) => ({ ...before, ...changes }));
    // An agent keeps its last name while the field is empty.
    if (changes.name?.trim() !== "") autosave.change(changes);
  }

  const profile: Profile = { ...agent, ...edits };
  const status = autosave.status.state === "saved" && sending > 0 ? ({ state: "saving" } as const) : autosave.status;
  return { agent, profile, edit, send, status, flush: autosave.flush };
}
