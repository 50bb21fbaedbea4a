import { cache } from "react";
import { listAgents } from "@/lib/server/agents/read-agents";
import { getDraft } from "@/lib/server/drafts/read-drafts";
import { toStorable } from "@/lib/server/field-schemas";
import { listReleases } from "@/lib/server/registry/list-releases";
import { EmptyState } from "@/lib/ui/kit/empty-state";
import { BackLink, Section } from "@/lib/ui/kit/headings";
import { Notice } from "@/lib/ui/kit/notice";
import { Preview } from "@/lib/ui/preview/preview";
import { Workbench } from "@/lib/ui/preview/workbench";
import { BundleUrl } from "@/lib/ui/skill/bundle-url";
import { FileList } from "@/lib/ui/skill/file-list";
import { RequestedPermissions } from "@/lib/ui/skill/permission-list";
import { orNotFound } from "../../_page/or-not-found";
import { requireActor } from "../../_page/require-actor";
import { DraftState } from "../draft-state";
import { AddToAgent, DeleteDraft, ReplaceFiles } from "./draft-actions";
import { ProblemList } from "./problem-list";
import { PublishRelease } from "./publish-release";
import { rehearsalAgent } from "./rehearsal-agent";

type Props = { params: Promise<{ id: string }> };

const load = cache(async (id: string) => {
  const actor = await requireActor(`/studio/${id}`);
  return { actor, draft: await getDraft(actor, toStorable(id)).catch(orNotFound) };
});

export async function generateMetadata({ params }: Props) {
  return { title: (await load((await params).id)).draft.name };
}

export default async function DraftPage({ params }: Props) {
  const { actor, draft } = await load((await params).id);
  const { id, workspaceId, bundle, lock } = draft;
  const [agents, releases] = await Promise.all([listAgents(actor, workspaceId), listReleases(actor, workspaceId)]);
  const release = releases.find(
    ({ publisher, name, version }) =>
      publisher === actor.address && name === bundle?.name && version === bundle.version,
  );
  return (
    <Workbench
      back={<BackLink href="/studio">All drafts</BackLink>}
      title={draft.name}
      badge={
        <>
          {bundle && <span className="font-mono text-xs text-muted">v{bundle.version}</span>}
          <DraftState problems={draft.problems} />
        </>
      }
      actions={
        <PublishRelease
          draftId={id}
          name={draft.name}
          address={actor.address}
          disabled={!bundle || release !== undefined}
        />
      }
      preview={
        lock ? (
          <Preview description={rehearsalAgent(lock, agents[0]?.character)} />
        ) : (
          <div className="card grid h-full place-items-center max-lg:hidden">
            <EmptyState
              title="Not ready for the stage"
              text="Fix the errors and replace the files. Then you can try the skill here, on a live agent."
            />
          </div>
        )
      }
    >
      {release && (
        <Section
          title={`Version ${release.version} is published`}
          description="A release never changes. To publish changes, raise the version in manifest.json and replace the files."
        >
          <BundleUrl release={release} />
        </Section>
      )}
      <Section title="Checks">
        <div className="space-y-3">
          <ProblemList problems={draft.problems} />
          {bundle?.signer && (
            <Notice tone="good">
              Its signature and every hash are verified. It was signed by{" "}
              <code className="text-xs break-all">{bundle.signer}</code>.
            </Notice>
          )}
        </div>
      </Section>
      <Section title="Files">
        <div className="space-y-3">
          <FileList files={draft.files} uri={`/api/v1/drafts/${id}/files/`} />
          <ReplaceFiles draftId={id} />
        </div>
      </Section>
      {bundle && (
        <Section title="What it can reach" description="Owners read this before they enable it.">
          <RequestedPermissions bundle={bundle} />
        </Section>
      )}
      {bundle && (
        <Section title="Use it" description="A draft runs only in your own previews until it is signed.">
          <AddToAgent
            draftId={id}
            releaseId={release?.id}
            hasDependencies={Object.keys(bundle.dependencies).length > 0}
            agents={agents}
          />
        </Section>
      )}
      <div>
        <DeleteDraft draftId={id} name={draft.name} />
      </div>
    </Workbench>
  );
}
