import Link from "next/link";
import type { ReactNode } from "react";
import { listDrafts } from "@/lib/server/drafts/read-drafts";
import { listReleases } from "@/lib/server/registry/list-releases";
import { homeWorkspace } from "@/lib/server/workspaces/list-workspaces";
import { PageHeader, Section } from "@/lib/ui/kit/headings";
import { count, formatDate } from "@/lib/ui/kit/wording";
import { SkillMark } from "@/lib/ui/skill/skill-mark";
import { skillPath } from "@/lib/ui/skill/skill-path";
import { VisibilityBadge } from "@/lib/ui/skill/visibility-badge";
import { requireActor } from "../../_page/require-actor";
import { DraftState } from "../draft-state";
import { NewDraft } from "./new-draft";

export const metadata = { title: "Studio" };

interface Row {
  href: string;
  name: string;
  detail: string;
  badge: ReactNode;
}

function Rows({ rows, empty }: { rows: Row[]; empty: string }) {
  if (rows.length === 0) return <p className="card px-6 py-8 text-center text-sm text-muted">{empty}</p>;
  return (
    <ul className="card divide-y overflow-hidden">
      {rows.map(({ href, name, detail, badge }) => (
        <li key={href}>
          <Link href={href} className="flex items-center gap-3 p-3.5 -outline-offset-2 hover:bg-sunken">
            <SkillMark name={name} />
            <span className="min-w-0 flex-1">
              <span className="block truncate text-sm font-semibold">{name}</span>{" "}
              <span className="block truncate text-[13px] text-muted">{detail}</span>
            </span>
            {badge}
          </Link>
        </li>
      ))}
    </ul>
  );
}

export default async function StudioPage() {
  const actor = await requireActor("/studio");
  const { id } = await homeWorkspace(actor);
  const [drafts, releases] = await Promise.all([listDrafts(actor, id), listReleases(actor, id)]);
  return (
    <div className="page">
      <PageHeader
        title="Studio"
        description="Check a skill of your own, try it on a live agent, and sign it with your wallet."
      />
      <NewDraft workspaceId={id} />
      <div className="mt-12 grid grid-cols-1 gap-10 lg:grid-cols-2 lg:gap-6">
        <Section title="Drafts" description="Only your workspace can see these.">
          <Rows
            empty="No drafts yet. What you drop above appears here."
            rows={drafts.map((draft) => ({
              href: `/studio/${draft.id}`,
              name: draft.name,
              detail: `${count(draft.files.length, "file")} · ${formatDate(draft.updatedAt)}`,
              badge: <DraftState problems={draft.problems} />,
            }))}
          />
        </Section>
        <Section title="My releases" description="Signed, and never changed again.">
          <Rows
            empty="No releases yet. Open a draft to publish it."
            rows={releases.map((release) => ({
              href: skillPath(release, { version: release.version }),
              name: release.name,
              detail: `v${release.version} · ${formatDate(release.publishedAt)}`,
              badge: <VisibilityBadge visibility={release.visibility} />,
            }))}
          />
        </Section>
      </div>
    </div>
  );
}
