"use client";

import { useSelectedLayoutSegment } from "next/navigation";
import { type ReactNode, useMemo, useState } from "react";
import type { AgentView } from "@/lib/server/agents/agent-view";
import type { BrainView } from "@/lib/server/brain/edit-settings";
import { Button } from "@/lib/ui/kit/button";
import { BackLink } from "@/lib/ui/kit/headings";
import { Tabs } from "@/lib/ui/kit/tabs";
import { Preview } from "@/lib/ui/preview/preview";
import { Workbench } from "@/lib/ui/preview/workbench";
import { SaveIndicator } from "@/lib/ui/saving/save-indicator";
import { RequireSavedKey } from "@/lib/ui/wallet/require-saved-key";
import { PublishState } from "../publish-state";
import { BuilderContext } from "./builder-context";
import { PublishAgentDialog } from "./publish-agent";
import { useAgent } from "./use-agent";
import { useBrain } from "./use-brain";

const TABS = [
  { segment: null, text: "Build", previews: true },
  { segment: "brain", text: "Brain", previews: true },
  { segment: "limits", text: "Limits", previews: true },
  { segment: "conversations", text: "Conversations", previews: false },
  { segment: "usage", text: "Usage", previews: false },
];

interface Props {
  initial: { agent: AgentView; brain: BrainView };
  address: string;
  origin: string;
  children: ReactNode;
}

/** What stays while the tabs change: the agent, its unsaved changes, and the preview's conversation. */
export function Builder({ initial, address, origin, children }: Props) {
  const builder = { ...useAgent(initial.agent), ...useBrain(initial.agent.id, initial.brain), origin };
  const { agent, profile, status, savingBrain } = builder;
  const shown = useSelectedLayoutSegment();
  const [publishing, setPublishing] = useState(false);
  const close = () => setPublishing(false);

  const { greeting, character } = profile;
  const name = profile.name.trim() || agent.name;
  const description = useMemo(
    () => ({ ...agent.preview, name, greeting, character }),
    [agent.preview, name, greeting, character],
  );
  const changed = agent.hasUnpublishedChanges || status.state !== "saved";
  const tabs = TABS.map((tab) => ({
    ...tab,
    href: `/agents/${agent.id}${tab.segment ? `/${tab.segment}` : ""}`,
    current: tab.segment === shown,
  }));

  return (
    <BuilderContext value={builder}>
      <Workbench
        back={<BackLink href="/agents">All agents</BackLink>}
        title={name}
        badge={<PublishState published={agent.published !== null} changed={changed} />}
        tabs={<Tabs label="Builder" tabs={tabs} />}
        actions={
          <>
            <SaveIndicator state={savingBrain ? "saving" : status.state} />
            <Button variant="primary" disabled={!changed} onClick={() => setPublishing(true)}>
              Publish
            </Button>
          </>
        }
        preview={
          tabs.some((tab) => tab.current && tab.previews) && <Preview description={description} agentId={agent.id} />
        }
        workFirst={shown !== null}
      >
        {children}
      </Workbench>
      {publishing && (
        <RequireSavedKey address={address} onCancel={close}>
          <PublishAgentDialog onClose={close} />
        </RequireSavedKey>
      )}
    </BuilderContext>
  );
}
