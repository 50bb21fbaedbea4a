"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, unwrap } from "@/lib/api/client";
import type { AgentView } from "@/lib/server/agents/agent-view";
import type { ReleaseView } from "@/lib/server/registry/release-view";
import { judgeTrust } from "@/lib/skill/trust";
import { Button } from "@/lib/ui/kit/button";
import { ErrorNotice, Notice } from "@/lib/ui/kit/notice";
import { useGoAfterChange } from "@/lib/ui/shell/use-go-after-change";
import { AgentSelect } from "@/lib/ui/skill/agent-select";
import { EnabledNotice } from "@/lib/ui/skill/enabled-notice";
import { ReviewDialog } from "@/lib/ui/skill/review-dialog";
import { useEnableSkill } from "@/lib/ui/skill/use-enable-skill";

type Release = Pick<ReleaseView, "id" | "name" | "signer" | "runsCode" | "dependencies">;

function Enable({ agent, release }: { agent: AgentView; release: Release }) {
  const releaseId = release.id;
  const { enable, send, busy, error } = useEnableSkill(agent.id);
  const [reviewing, setReviewing] = useState(false);
  const [going, go] = useGoAfterChange();
  const fork = useMutation({
    mutationFn: () =>
      unwrap(
        api.workspaces[":workspaceId"].forks.$post({ param: { workspaceId: agent.workspaceId }, json: { releaseId } }),
      ),
    onSuccess: ({ id }) => go(`/studio/${id}`),
  });

  const refusal = judgeTrust(release, agent.trust);
  const current = agent.skills.find(({ name, signer }) => name === release.name && signer === release.signer);
  if (!refusal && current?.releaseId === releaseId) return <EnabledNotice agent={agent} />;
  return (
    <>
      {refusal && <Notice tone="warn">{refusal.reason}</Notice>}
      {Object.keys(release.dependencies).length > 0 ? (
        <>
          <Button variant="primary" busy={busy} onClick={() => setReviewing(true)}>
            Review and enable
          </Button>
          <p className="text-xs text-muted">It brings other skills with it, which may reach more.</p>
        </>
      ) : (
        <Button variant="primary" busy={busy} onClick={() => enable({ releaseId, trustPublisher: refusal !== null })}>
          {refusal ? "Trust this publisher and enable" : "Enable"}
        </Button>
      )}
      {refusal && (
        <Button busy={fork.isPending || going} onClick={() => fork.mutate()}>
          Fork and sign as your own
        </Button>
      )}
      {reviewing && (
        <ReviewDialog agent={agent} source={{ releaseId }} send={send} onClose={() => setReviewing(false)} />
      )}
      {current && current.releaseId !== releaseId && (
        <p className="text-xs text-muted">This replaces version {current.version}.</p>
      )}
      <ErrorNotice error={error ?? fork.error} />
    </>
  );
}

export function EnablePanel({
  agents,
  preferred,
  release,
}: {
  agents: AgentView[];
  preferred?: string;
  release: Release;
}) {
  return (
    <AgentSelect agents={agents} preferred={preferred}>
      {(agent) => <Enable agent={agent} release={release} />}
    </AgentSelect>
  );
}
