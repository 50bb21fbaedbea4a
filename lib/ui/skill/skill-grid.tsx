import Link from "next/link";
import type { ReleaseView } from "@/lib/server/registry/release-view";
import { Publisher } from "./publisher";
import { SkillMark } from "./skill-mark";
import { skillPath } from "./skill-path";

export function SkillGrid({ skills, agent }: { skills: ReleaseView[]; agent?: string }) {
  return (
    <ul aria-label="Skills" className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
      {skills.map((skill) => (
        <li
          key={skillPath(skill)}
          className="card relative flex flex-col p-5 transition hover:border-line-strong hover:shadow-float"
        >
          <div className="flex items-center gap-3">
            <SkillMark name={skill.name} />
            <h3 className="min-w-0 truncate font-semibold tracking-tight">
              <Link href={skillPath(skill, { agent })} className="after:absolute after:inset-0">
                {skill.name}
              </Link>
            </h3>
          </div>
          <p className="mt-3 mb-4 line-clamp-3 text-sm/6 break-words text-muted">{skill.description}</p>
          <div className="mt-auto flex items-center justify-between gap-2">
            <Publisher address={skill.publisher} official={skill.official} />
            <span className="truncate font-mono text-xs text-muted">v{skill.version}</span>
          </div>
        </li>
      ))}
    </ul>
  );
}
