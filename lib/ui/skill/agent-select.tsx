"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import type { AgentView } from "@/lib/server/agents/agent-view";
import { Field } from "../kit/field";
import { Poster } from "../kit/poster";
import { useEarlyInput } from "../shell/use-early-input";

interface Props {
  agents: AgentView[];
  preferred?: string;
  children(agent: AgentView): ReactNode;
}

export function AgentSelect({ agents, preferred, children }: Props) {
  const [chosen, choose] = useState(preferred);
  const container = useEarlyInput<HTMLDivElement>();
  const agent = agents.find(({ id }) => id === chosen) ?? agents[0];
  if (!agent) {
    return (
      <p className="text-sm text-muted">
        You have no agent yet.{" "}
        <Link href="/agents" className="link">
          Make one
        </Link>
      </p>
    );
  }
  return (
    <div ref={container} className="space-y-3">
      <Field label="Agent">
        {(control) => (
          <div className="flex items-center gap-2">
            <Poster character={agent.character} className="size-9 rounded-lg" />
            <select {...control} value={agent.id} onChange={(event) => choose(event.target.value)}>
              {agents.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </div>
        )}
      </Field>
      <div key={agent.id} aria-live="polite" className="grid grid-cols-1 gap-2">
        {children(agent)}
      </div>
    </div>
  );
}
