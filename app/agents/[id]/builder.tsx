"use client";

import { Plus, Shuffle } from "lucide-react";
import Link from "next/link";
import { useMemo, useState } from "react";
import { unwrap } from "@/lib/api/client";
import { shuffleCharacter } from "@/lib/avatar/character";
import type { AgentView } from "@/lib/server/agents/agent-view";
import { Button, buttonClass } from "@/lib/ui/kit/button";
import { DeleteButton } from "@/lib/ui/kit/delete-button";
import { BackLink, Section } from "@/lib/ui/kit/headings";
import { Notice } from "@/lib/ui/kit/notice";
import { Preview } from "@/lib/ui/preview/preview";
import { Workbench } from "@/lib/ui/preview/workbench";
import { SaveIndicator } from "@/lib/ui/saving/save-indicator";
import { useGoAfterChange } from "@/lib/ui/shell/use-go-after-change";
import { marketplacePath } from "@/lib/ui/skill/skill-path";
import { RequireSavedKey } from "@/lib/ui/wallet/require-saved-key";
import { PublishState } from "../publish-state";
import { AgentSkills } from "./agent-skills";
import { AgentTrust } from "./agent-trust";
import { CharacterPicker } from "./character-picker";
import { EmbedSnippet } from "./embed-snippet";
import { ProfileForm } from "./profile-form";
import { PublishAgentDialog } from "./publish-agent";
import { agentApi, useAgent } from "./use-agent";

export function Builder({ initial, address, origin }: { initial: AgentView; address: string; origin: string }) {
  const { agent, profile, edit, send, status, flush } = useAgent(initial);
  const [, go] = useGoAfterChange();
  const [publishing, setPublishing] = useState(false);
  const close = () => setPublishing(false);

  const { greeting, character } = profile;
  const name = profile.name.trim() || agent.name;
  const description = useMemo(
    () => ({ ...agent.preview, name, greeting, character }),
    [agent.preview, name, greeting, character],
  );
  const changed = agent.hasUnpublishedChanges || status.state !== "saved";

  async function deleteAgent() {
    await flush();
    await unwrap(agentApi.$delete({ param: { agentId: agent.id } }));
    go("/agents");
  }

  return (
    <>
      <Workbench
        back={<BackLink href="/agents">All agents</BackLink>}
        title={name}
        badge={<PublishState published={agent.published !== null} changed={changed} />}
        actions={
          <>
            <SaveIndicator state={status.state} />
            <Button variant="primary" disabled={!changed} onClick={() => setPublishing(true)}>
              Publish
            </Button>
          </>
        }
        preview={<Preview description={description} />}
      >
        <Section title="Identity">
          <div className="space-y-4">
            <ProfileForm profile={profile} onChange={edit} />
            {status.state === "failed" && (
              <Notice tone="bad">
                <p>{status.reason} Your changes are kept here, and will be sent again.</p>
                <Button size="small" onClick={flush}>
                  Retry now
                </Button>
              </Notice>
            )}
          </div>
        </Section>
        <Section
          title="Character"
          action={
            <Button size="small" onClick={() => edit({ character: shuffleCharacter() })}>
              <Shuffle />
              Shuffle
            </Button>
          }
        >
          <CharacterPicker character={character} onChange={(next) => edit({ character: next })} />
        </Section>
        <Section
          title="Skills"
          description="What it can do, and what each can reach."
          action={
            <Link href={marketplacePath({ agent: agent.id })} className={buttonClass({ size: "small" })}>
              <Plus />
              Add skills
            </Link>
          }
        >
          <AgentSkills agent={agent} send={send} />
        </Section>
        <Section title="Trust" description="Whose code may run. A change here reaches the published agent too.">
          <AgentTrust trust={agent.trust} send={send} />
        </Section>
        <Section
          title="Embed"
          description={
            agent.published
              ? "Paste this into any page. It shows what you last published."
              : "Publish this agent to get the snippet for your site."
          }
        >
          {agent.published && <EmbedSnippet snippet={agent.snippet} origin={origin} />}
        </Section>
        <div>
          <DeleteButton
            label="Delete agent"
            name={name}
            consequence="It stops working on every site that embeds it. This cannot be undone."
            onDelete={deleteAgent}
          />
        </div>
      </Workbench>
      {publishing && (
        <RequireSavedKey address={address} onCancel={close}>
          <PublishAgentDialog agent={agent} origin={origin} send={send} flush={flush} onClose={close} />
        </RequireSavedKey>
      )}
    </>
  );
}
