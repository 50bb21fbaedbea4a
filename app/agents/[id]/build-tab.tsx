"use client";

import { Plus, Shuffle } from "lucide-react";
import Link from "next/link";
import { unwrap } from "@/lib/api/client";
import { shuffleCharacter } from "@/lib/avatar/character";
import { Button, buttonClass } from "@/lib/ui/kit/button";
import { DeleteButton } from "@/lib/ui/kit/delete-button";
import { Section } from "@/lib/ui/kit/headings";
import { Notice } from "@/lib/ui/kit/notice";
import { useGoAfterChange } from "@/lib/ui/shell/use-go-after-change";
import { agentApi } from "@/lib/ui/skill/agent-api";
import { marketplacePath } from "@/lib/ui/skill/skill-path";
import { AddByUrl } from "./_skills/add-by-url";
import { AgentSkills } from "./_skills/agent-skills";
import { AgentTrust } from "./agent-trust";
import { useBuilder } from "./builder-context";
import { CharacterPicker } from "./character-picker";
import { EmbedSnippet } from "./embed-snippet";
import { NoModelNotice } from "./no-model-notice";
import { ProfileForm } from "./profile-form";

export function BuildTab() {
  const { agent, profile, edit, send, status, flush } = useBuilder();
  const [, go] = useGoAfterChange();

  async function deleteAgent() {
    await flush();
    await unwrap(agentApi.$delete({ param: { agentId: agent.id } }));
    go("/agents");
  }

  return (
    <>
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
          <NoModelNotice />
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
        <CharacterPicker character={profile.character} onChange={(character) => edit({ character })} />
      </Section>
      <Section title="Skills" description="What it can do, and what each can reach.">
        <AgentSkills />
        <div className="mt-3 grid grid-cols-2 gap-2">
          <Link href={marketplacePath({ agent: agent.id })} className={buttonClass({ size: "small" })}>
            <Plus />
            Add skills
          </Link>
          <AddByUrl />
        </div>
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
        {agent.published && <EmbedSnippet />}
      </Section>
      <div>
        <DeleteButton
          label="Delete agent"
          name={agent.name}
          consequence="It stops working on every site that embeds it, and its conversations are deleted. This cannot be undone."
          onDelete={deleteAgent}
        />
      </div>
    </>
  );
}
