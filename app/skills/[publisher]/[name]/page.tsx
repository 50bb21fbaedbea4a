import Link from "next/link";
import { notFound } from "next/navigation";
import { cache } from "react";
import { listAgents } from "@/lib/server/agents/read-agents";
import { currentActor } from "@/lib/server/auth/current-actor";
import { toStorable } from "@/lib/server/field-schemas";
import { getSkill } from "@/lib/server/registry/get-skill";
import { homeWorkspace } from "@/lib/server/workspaces/list-workspaces";
import { toAddress } from "@/lib/skill/bundle";
import { Badge } from "@/lib/ui/kit/badge";
import { buttonClass } from "@/lib/ui/kit/button";
import { Facts } from "@/lib/ui/kit/facts";
import { BackLink, Section } from "@/lib/ui/kit/headings";
import { signInPath } from "@/lib/ui/shell/sign-in-path";
import { BundleUrl } from "@/lib/ui/skill/bundle-url";
import { FileList } from "@/lib/ui/skill/file-list";
import { Instructions } from "@/lib/ui/skill/instructions";
import { RequestedPermissions } from "@/lib/ui/skill/permission-list";
import { Publisher } from "@/lib/ui/skill/publisher";
import { SkillMark } from "@/lib/ui/skill/skill-mark";
import { marketplacePath, skillPath } from "@/lib/ui/skill/skill-path";
import { ToolList } from "@/lib/ui/skill/tool-list";
import { VisibilityBadge } from "@/lib/ui/skill/visibility-badge";
import { orNotFound } from "../../../_page/or-not-found";
import { firstValue, type SearchParams } from "../../../_page/search-params";
import { EnablePanel } from "./enable-panel";
import { VersionList } from "./version-list";

type Props = { params: Promise<{ publisher: string; name: string }>; searchParams: SearchParams };

const find = cache(async (publisher: string, name: string, version: string | undefined) => {
  const wanted = { publisher: toAddress(publisher) ?? notFound(), name: toStorable(name), version };
  return getSkill(await currentActor(), wanted).catch(orNotFound);
});

async function load({ params, searchParams }: Props) {
  const { publisher, name } = await params;
  return find(publisher, name, firstValue((await searchParams).version));
}

export async function generateMetadata(props: Props) {
  const { name, description, visibility } = await load(props);
  return { title: name, description, robots: { index: visibility === "public" } };
}

export default async function SkillPage(props: Props) {
  const skill = await load(props);
  const { id, name, version, signer, runsCode, dependencies, visibility } = skill;
  const agent = firstValue((await props.searchParams).agent);
  const actor = await currentActor();
  const agents = actor && (await listAgents(actor, (await homeWorkspace(actor)).id));
  return (
    <div className="page pt-6">
      <BackLink href={marketplacePath({ agent })}>All skills</BackLink>
      <div className="mt-6 grid grid-cols-1 items-start gap-x-14 gap-y-10 lg:grid-cols-[minmax(0,1fr)_24rem] lg:grid-rows-[auto_1fr]">
        <div>
          <div className="flex items-center gap-4">
            <SkillMark name={name} className="size-16 rounded-2xl text-2xl" />
            <div className="min-w-0">
              <h1 className="text-3xl font-semibold tracking-tight break-words">{name}</h1>
              <div className="mt-1.5 flex flex-wrap items-center gap-2.5">
                <Publisher address={skill.publisher} official={skill.official} />
                <span className="font-mono text-xs text-muted">v{version}</span>
                {visibility !== "public" && <VisibilityBadge visibility={visibility} />}
              </div>
            </div>
          </div>
          <p className="mt-5 text-base/7 break-words text-muted">{skill.description}</p>
          <div className="mt-3 flex flex-wrap gap-1.5 overflow-hidden empty:hidden">
            {[...new Set(skill.tags)].map((tag) => (
              <Link key={tag} href={marketplacePath({ q: tag, agent })}>
                <Badge>{tag}</Badge>
              </Link>
            ))}
          </div>
        </div>
        <div className="space-y-8 lg:row-span-2">
          <div className="card space-y-5 p-5">
            <Section title="What it can reach">
              <RequestedPermissions bundle={skill} />
            </Section>
            <div className="grid grid-cols-1 border-t pt-5">
              {agents ? (
                <EnablePanel agents={agents} preferred={agent} release={{ id, name, signer, runsCode, dependencies }} />
              ) : (
                <Link href={signInPath(skillPath(skill, { version }))} className={buttonClass({ variant: "primary" })}>
                  Sign in to enable
                </Link>
              )}
            </div>
          </div>
          <Section title="Signed release">
            <div className="space-y-4">
              <Facts
                facts={{ Signer: skill.publisher, Digest: skill.digest, Licence: skill.license ?? "Not stated" }}
              />
              <BundleUrl release={skill} />
            </div>
          </Section>
          <Section title="Versions">
            <VersionList skill={skill} agent={agent} />
          </Section>
        </div>
        <div className="space-y-10">
          <Section title="Tools">
            <ToolList tools={skill.tools} />
          </Section>
          <Section title="Instructions" description="What the skill tells the agent.">
            <div className="card p-5">
              <Instructions markdown={skill.instructions} />
            </div>
          </Section>
          <Section title="Files">
            <FileList files={skill.files} uri={visibility === "private" ? null : skill.uri} />
          </Section>
        </div>
      </div>
    </div>
  );
}
