"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { toast } from "sonner";
import { api, unwrap } from "@/lib/api/client";
import type { AgentView } from "@/lib/server/agents/agent-view";
import { Button } from "@/lib/ui/kit/button";
import { DeleteButton } from "@/lib/ui/kit/delete-button";
import { ErrorNotice } from "@/lib/ui/kit/notice";
import { useGoAfterChange } from "@/lib/ui/shell/use-go-after-change";
import { AgentSelect } from "@/lib/ui/skill/agent-select";
import { EnabledNotice } from "@/lib/ui/skill/enabled-notice";
import { ReviewDialog } from "@/lib/ui/skill/review-dialog";
import { useEnableSkill } from "@/lib/ui/skill/use-enable-skill";
import { DropZone } from "../drop-zone";

const draftApi = api.drafts[":draftId"];

export function ReplaceFiles({ draftId }: { draftId: string }) {
  const router = useRouter();
  return (
    <DropZone
      compact
      title="Replace the files"
      text="Drop the whole skill again. It takes the place of every file above."
      onFiles={async (files) => {
        await unwrap(draftApi.files.$put({ param: { draftId }, form: { files } }));
        router.refresh();
        toast("Files replaced");
      }}
    />
  );
}

export function DeleteDraft({ draftId, name }: { draftId: string; name: string }) {
  const [, go] = useGoAfterChange();
  return (
    <DeleteButton
      label="Delete draft"
      name={name}
      consequence="It is taken off the agents that were trying it, and cannot be restored. Its releases stay."
      onDelete={async () => {
        await unwrap(draftApi.$delete({ param: { draftId } }));
        go("/studio");
      }}
    />
  );
}

interface Draft {
  draftId: string;
  /** Once this version is published, it is the release that an agent gets. */
  releaseId?: string;
  hasDependencies: boolean;
}

function Add({ draftId, releaseId, hasDependencies, agent }: Draft & { agent: AgentView }) {
  const { enable, send, busy, error } = useEnableSkill(agent.id);
  const [reviewing, setReviewing] = useState(false);
  const source = releaseId ? { releaseId } : { draftId };
  const added = agent.skills.find((skill) => (releaseId ? skill.releaseId === releaseId : skill.draftId === draftId));
  if (added && !added.awaitsGrant) return <EnabledNotice agent={agent} />;
  return (
    <>
      <Button busy={busy} onClick={() => (hasDependencies ? setReviewing(true) : enable(source))}>
        {added ? "Grant what it now asks for" : "Add to agent"}
      </Button>
      <ErrorNotice error={error} />
      {reviewing && <ReviewDialog agent={agent} source={source} send={send} onClose={() => setReviewing(false)} />}
    </>
  );
}

export function AddToAgent({ agents, ...draft }: Draft & { agents: AgentView[] }) {
  return <AgentSelect agents={agents}>{(agent) => <Add {...draft} agent={agent} />}</AgentSelect>;
}
