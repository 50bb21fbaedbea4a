import Link from "next/link";
import type { SkillView } from "@/lib/server/registry/get-skill";
import { formatDate } from "@/lib/ui/kit/wording";
import { skillPath } from "@/lib/ui/skill/skill-path";
import { VisibilityBadge } from "@/lib/ui/skill/visibility-badge";

export function VersionList({ skill, agent }: { skill: SkillView; agent?: string }) {
  return (
    <ul className="card max-h-96 divide-y overflow-y-auto">
      {skill.versions.map(({ version, visibility, publishedAt }) => (
        <li key={version}>
          <Link
            href={skillPath(skill, { version, agent })}
            aria-current={version === skill.version ? "page" : undefined}
            className="flex items-center gap-2 px-4 py-2.5 text-[13px] -outline-offset-2 hover:bg-sunken aria-[current]:font-semibold aria-[current]:text-accent"
          >
            <span className="truncate font-mono">{version}</span>
            {visibility !== "public" && <VisibilityBadge visibility={visibility} />}
            <span className="ml-auto shrink-0 font-normal text-muted">{formatDate(publishedAt)}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
