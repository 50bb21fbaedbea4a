"use client";

import { useMutation } from "@tanstack/react-query";
import { X } from "lucide-react";
import Link from "next/link";
import { toast } from "sonner";
import { unwrap } from "@/lib/api/client";
import type { AgentSkillView, AgentView } from "@/lib/server/agents/agent-view";
import { Badge } from "@/lib/ui/kit/badge";
import { Button } from "@/lib/ui/kit/button";
import { Notice } from "@/lib/ui/kit/notice";
import { PermissionList } from "@/lib/ui/skill/permission-list";
import { Publisher } from "@/lib/ui/skill/publisher";
import { SkillMark } from "@/lib/ui/skill/skill-mark";
import { skillPath } from "@/lib/ui/skill/skill-path";
import { agentApi, type Send } from "./use-agent";

const showError = ({ message }: Error) => toast.error(message);

function SkillRow({ skill, agentId, send }: { skill: AgentSkillView; agentId: string; send: Send }) {
  const { name, version, signer, draftId, releaseId, blocked } = skill;
  const source = draftId ? { draftId } : { releaseId: releaseId ?? "" };
  const restore = () => send((param) => unwrap(agentApi.skills.$post({ param, json: source }))).catch(showError);

  const remove = useMutation({
    mutationFn: () =>
      send((param) => unwrap(agentApi.skills[":skillId"].$delete({ param: { ...param, skillId: skill.id } }))),
    onSuccess: () =>
      toast(`Removed ${name}`, { duration: 10_000, action: blocked ? undefined : { label: "Undo", onClick: restore } }),
    onError: showError,
  });
  const trust = useMutation({
    mutationFn: (publisher: string) =>
      send((param) => unwrap(agentApi.trust.publishers.$post({ param, json: { publisher } }))),
    onError: showError,
  });

  const href = draftId
    ? `/studio/${draftId}`
    : skillPath({ publisher: signer ?? "", name }, { version, agent: agentId });
  return (
    <li aria-label={name} className="space-y-3 p-3.5">
      <div className="flex gap-3">
        <SkillMark name={name} />
        <div className="min-w-0 flex-1">
          <div className="mb-1 flex flex-wrap items-center gap-x-2 gap-y-1">
            <Link href={href} className="truncate text-sm font-semibold hover:underline">
              {name}
            </Link>
            <span className="truncate font-mono text-xs text-muted">v{version}</span>
            {draftId ? <Badge>Draft</Badge> : signer && <Publisher address={signer} official={skill.official} />}
            {blocked && <Badge tone="bad">Blocked</Badge>}
          </div>
          <PermissionList permissions={skill.permissions} />
        </div>
        <Button
          variant="ghost"
          size="icon"
          aria-label={`Remove ${name}`}
          disabled={remove.isPending}
          onClick={() => remove.mutate()}
        >
          <X />
        </Button>
      </div>
      {blocked && (
        <Notice tone="warn">
          <p>{blocked.reason}</p>
          {signer && (
            <Button size="small" busy={trust.isPending} onClick={() => trust.mutate(signer)}>
              Trust this publisher
            </Button>
          )}
        </Notice>
      )}
      {skill.awaitsGrant && (
        <Notice tone="warn">
          <p>
            Its draft now asks for more, so this agent still runs the earlier files.{" "}
            <Link href={href} className="link">
              Review it in the studio
            </Link>
          </p>
        </Notice>
      )}
    </li>
  );
}

export function AgentSkills({ agent, send }: { agent: AgentView; send: Send }) {
  if (agent.skills.length === 0) {
    return (
      <p className="rounded-2xl border border-dashed border-line-strong p-6 text-center text-sm text-muted">
        No skills yet. Add some from the marketplace, or bring your own in the studio.
      </p>
    );
  }
  return (
    <ul aria-label="Enabled skills" className="card divide-y">
      {agent.skills.map((skill) => (
        <SkillRow key={skill.id} skill={skill} agentId={agent.id} send={send} />
      ))}
    </ul>
  );
}
