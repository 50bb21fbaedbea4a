import { useState } from "react";
import { unwrap } from "@/lib/api/client";
import type { AgentView } from "@/lib/server/agents/agent-view";
import type { Profile } from "@/lib/server/agents/profile";
import { useAutosave } from "@/lib/ui/saving/use-autosave";
import { agentApi } from "@/lib/ui/skill/agent-api";
import { useAnswer } from "./use-answer";

const read = (param: { agentId: string }): Promise<AgentView> => unwrap(agentApi.$get({ param }));

/** The agent as the server last gave it, and over it the profile as its owner is typing it. */
export function useAgent(initial: AgentView) {
  const { answer: agent, send, busy } = useAnswer(initial.id, initial, read);
  const [edits, setEdits] = useState<Partial<Profile>>({});

  const autosave = useAutosave(async (json: Partial<Profile>) => {
    await send((param) => unwrap(agentApi.$patch({ param, json }, { init: { keepalive: true } })));
  });

  function edit(changes: Partial<Profile>) {
    setEdits((before) => ({ ...before, ...changes }));
    // An agent keeps its last name while the field is empty.
    if (changes.name?.trim() !== "") autosave.change(changes);
  }

  const profile: Profile = { ...agent, ...edits };
  const status = autosave.status.state === "saved" && busy ? ({ state: "saving" } as const) : autosave.status;
  return { agent, profile, edit, send, status, flush: autosave.flush };
}
