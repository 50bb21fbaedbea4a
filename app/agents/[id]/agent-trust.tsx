"use client";

import { useState } from "react";
import { toast } from "sonner";
import { unwrap } from "@/lib/api/client";
import type { TrustSettings } from "@/lib/server/agents/agent-trust";
import { showError } from "@/lib/ui/kit/show-error";
import { agentApi, type Send } from "@/lib/ui/skill/agent-api";
import { TrustEditor } from "./trust-editor";

/** Shows a change at once, and takes it back if the server refuses. */
export function AgentTrust({ trust, send }: { trust: TrustSettings; send: Send }) {
  const [chosen, setChosen] = useState<TrustSettings>();
  const { policy, whitelist } = chosen ?? trust;

  function change(json: TrustSettings, undoable?: string) {
    setChosen(json);
    const undo = { label: "Undo", onClick: () => change({ policy, whitelist }) };
    send((param) => unwrap(agentApi.trust.$put({ param, json })))
      .then(() => undoable && toast(undoable, { duration: 10_000, action: undo }))
      .catch(showError)
      .finally(() => setChosen((latest) => (latest === json ? undefined : latest)));
  }

  return <TrustEditor trust={{ policy, whitelist }} onChange={change} />;
}
