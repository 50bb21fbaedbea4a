import { TriangleAlert } from "lucide-react";
import type { Review } from "@/lib/server/agents/review-skill";
import { Badge } from "../kit/badge";
import { Facts } from "../kit/facts";
import { RequestedPermissions } from "./permission-list";
import { SkillMark } from "./skill-mark";

export function ReviewedSkill({ skill, dependency }: { skill: Review["skills"][number]; dependency: boolean }) {
  const { name, version, description, signer, digest, uri, tools } = skill;
  return (
    <li aria-label={name} className="card overflow-hidden rounded-xl">
      <div className="space-y-3 p-3.5">
        <div className="flex gap-3">
          <SkillMark name={name} />
          <div className="min-w-0">
            <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
              <h3 className="truncate text-sm font-semibold">{name}</h3>
              <span className="truncate font-mono text-xs text-muted">v{version}</span>
              {signer ? <Badge tone="good">Signed</Badge> : <Badge tone="warn">Unsigned</Badge>}
              {dependency && <Badge>Dependency</Badge>}
            </div>
            <p className="mt-0.5 line-clamp-2 text-[13px]/5 wrap-anywhere text-muted">{description}</p>
          </div>
        </div>
        <RequestedPermissions bundle={skill} />
        {skill.asksMainThread && (
          <p className="flex gap-2 text-[13px]/5 font-medium text-warn">
            <TriangleAlert className="mt-[3px] size-3.5 shrink-0" />
            Asks for full control of your site. Enabling it does not grant that.
          </p>
        )}
      </div>
      <div className="border-t bg-page p-3.5">
        <Facts
          facts={{
            From: uri,
            ...(signer && { Signer: signer }),
            Digest: digest,
            Files: skill.files.map(({ path }) => path).join(", "),
            ...(tools.length > 0 && { Tools: tools.map((tool) => tool.name).join(", ") }),
          }}
        />
      </div>
    </li>
  );
}
