"use client";

import { useMutation } from "@tanstack/react-query";
import { CornerDownRight, Link2, SlidersHorizontal, X } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import type { RuntimeTool } from "@/lib/runtime/runtime";
import type { AgentSkillView } from "@/lib/server/agents/agent-view";
import { widens } from "@/lib/skill/permissions";
import { Badge } from "@/lib/ui/kit/badge";
import { Button } from "@/lib/ui/kit/button";
import { Notice } from "@/lib/ui/kit/notice";
import { showError } from "@/lib/ui/kit/show-error";
import { formatList } from "@/lib/ui/kit/wording";
import { PermissionList } from "@/lib/ui/skill/permission-list";
import { Publisher } from "@/lib/ui/skill/publisher";
import { RefusalNotice } from "@/lib/ui/skill/refusal-notice";
import { SkillMark } from "@/lib/ui/skill/skill-mark";
import { skillPath } from "@/lib/ui/skill/skill-path";
import { useBuilder } from "../builder-context";
import { FullControl } from "./full-control";
import { SkillSettings } from "./skill-settings";

const LINE = "flex gap-2 text-[13px]/5 text-muted [&>svg]:mt-[3px] [&>svg]:size-3.5 [&>svg]:shrink-0";

function Name({ skill, agentId }: { skill: AgentSkillView; agentId: string }) {
  const { name, version, signer, draftId, releaseId, origin } = skill;
  const className = "truncate text-sm font-semibold [&[href]]:hover:underline";
  if (draftId || (releaseId && signer)) {
    const href = draftId
      ? `/studio/${draftId}`
      : skillPath({ publisher: signer ?? "", name }, { version, agent: agentId });
    return (
      <Link href={href} className={className}>
        {name}
      </Link>
    );
  }
  // A browser cannot open an ipfs:// or ar:// address.
  if (!origin?.startsWith("http")) return <span className={className}>{name}</span>;
  return (
    <a href={`${origin}manifest.json`} target="_blank" rel="noreferrer" className={className}>
      {name}
    </a>
  );
}

interface Props {
  skill: AgentSkillView;
  clashes: RuntimeTool[];
  onReview(): void;
  onRemove(): Promise<void>;
}

export function SkillRow({ skill, clashes, onReview, onRemove }: Props) {
  const { agent, send } = useBuilder();
  const { key, name, version, signer, draftId, origin, blocked, neededBy } = skill;
  const [adjusting, setAdjusting] = useState(false);
  const remove = useMutation({ mutationFn: onRemove, onError: showError });
  const runs = agent.preview.skills.some((locked) => locked.key === key);
  const narrowed = widens(skill.permissions, skill.requested);
  return (
    <li aria-label={name} className="space-y-3 p-3.5">
      <div className="grid grid-cols-[auto_minmax(0,1fr)_auto] gap-x-3">
        <SkillMark name={name} className="row-span-2 size-10 rounded-xl text-sm" />
        <div className="mb-1 flex flex-wrap items-center gap-x-2 gap-y-1">
          <Name skill={skill} agentId={agent.id} />
          <span className="truncate font-mono text-xs text-muted">v{version}</span>
          {signer && !draftId ? (
            <Publisher address={signer} official={skill.official} />
          ) : (
            <Badge tone={draftId ? "neutral" : "warn"}>{draftId ? "Draft" : "Unsigned"}</Badge>
          )}
          {narrowed && <Badge tone="good">Narrowed</Badge>}
          {clashes.length > 0 && <Badge tone="warn">Name clash</Badge>}
          {!runs && <Badge tone="bad">Blocked</Badge>}
        </div>
        <div className="-mt-1.5 -mr-1.5 -mb-1 flex">
          {skill.runsCode && (
            <Button
              variant="ghost"
              size="icon"
              aria-label={`Adjust ${name}`}
              title="Permissions and settings"
              onClick={() => setAdjusting(true)}
            >
              <SlidersHorizontal />
            </Button>
          )}
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Remove ${name}`}
            disabled={remove.isPending || neededBy.length > 0}
            onClick={() => remove.mutate()}
          >
            <X />
          </Button>
        </div>
        <div className="col-span-2 space-y-1.5">
          <PermissionList permissions={skill.permissions} />
          {!skill.declaresPermissions && !narrowed && (
            <p className="text-xs/5 text-muted">
              It lists no permissions, so it has all of these.{" "}
              <button type="button" className="link" onClick={() => setAdjusting(true)}>
                Narrow them
              </button>
            </p>
          )}
          {neededBy.length > 0 && (
            <p className={`${LINE} wrap-anywhere`}>
              <CornerDownRight />
              Needed by {formatList(neededBy)}
            </p>
          )}
          {origin && (
            <p className={LINE}>
              <Link2 />
              <span title={origin} className="truncate">
                {origin}
              </span>
              {neededBy.length === 0 && (
                <button type="button" aria-label={`Update ${name}`} className="link shrink-0" onClick={onReview}>
                  Update
                </button>
              )}
            </p>
          )}
        </div>
      </div>
      {blocked && <RefusalNotice reason={blocked.reason} signer={signer} agent={agent} send={send} />}
      {!blocked && !runs && (
        <Notice tone="warn">{agent.preview.blocked.find((other) => other.name === name)?.reason}</Notice>
      )}
      {clashes.length > 0 && (
        <Notice>
          {clashes.map((tool) => (
            <p key={tool.name}>
              <code>{tool.declaredName}</code> is also a tool of {formatList(tool.clashesWith)}. This one is called as{" "}
              <code className="font-semibold">{tool.name}</code>.
            </p>
          ))}
        </Notice>
      )}
      {skill.asksMainThread && runs && <FullControl skill={skill} />}
      {skill.awaitsGrant && (
        <Notice tone="warn">
          <p>
            Its draft now asks for more, so this agent still runs the earlier files.{" "}
            <Link href={`/studio/${draftId}`} className="link">
              Review it in the studio
            </Link>
          </p>
        </Notice>
      )}
      {adjusting && <SkillSettings skill={skill} onClose={() => setAdjusting(false)} />}
    </li>
  );
}
