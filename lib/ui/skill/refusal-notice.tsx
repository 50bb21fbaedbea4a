"use client";

import { useMutation } from "@tanstack/react-query";
import { unwrap } from "@/lib/api/client";
import type { AgentView } from "@/lib/server/agents/agent-view";
import type { Address } from "@/lib/skill/bundle";
import { Button } from "../kit/button";
import { Notice } from "../kit/notice";
import { agentApi, type Send } from "./agent-api";

interface Props {
  reason: string;
  signer: Address | null;
  agent: AgentView;
  send: Send;
  onFixed?(): Promise<unknown>;
}

/** Why the trust policy refuses a skill, with the least change to the policy that would admit it. */
export function RefusalNotice({ reason, signer, agent, send, onFixed }: Props) {
  const fix = useMutation({
    mutationFn: () =>
      send((param) =>
        signer
          ? unwrap(agentApi.trust.publishers.$post({ param, json: { publisher: signer } }))
          : unwrap(agentApi.trust.$put({ param, json: { policy: "any", whitelist: agent.trust.whitelist } })),
      ),
    onSuccess: onFixed,
  });
  return (
    <Notice tone="warn">
      <p>{reason}</p>
      {signer ? (
        <p className="font-mono text-xs break-all text-muted">{signer}</p>
      ) : (
        <p>Or set this agent's trust to Anyone. It then runs every skill that you enable, inside the sandbox.</p>
      )}
      <Button size="small" busy={fix.isPending} onClick={() => fix.mutate()}>
        {signer ? "Trust this publisher" : "Allow code from anyone"}
      </Button>
      {fix.error && (
        <p role="alert" className="text-bad">
          {fix.error.message}
        </p>
      )}
    </Notice>
  );
}
