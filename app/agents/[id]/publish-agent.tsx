"use client";

import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef } from "react";
import { unwrap } from "@/lib/api/client";
import { Button } from "@/lib/ui/kit/button";
import { Dialog, DialogActions } from "@/lib/ui/kit/dialog";
import { ErrorNotice, Notice } from "@/lib/ui/kit/notice";
import { count } from "@/lib/ui/kit/wording";
import { agentApi } from "@/lib/ui/skill/agent-api";
import { publishDraft, signingRequest } from "@/lib/ui/skill/publish-draft";
import { SkillMark } from "@/lib/ui/skill/skill-mark";
import { useBuilder } from "./builder-context";
import { EmbedSnippet } from "./embed-snippet";

/** Publishes as it opens, unless there are drafts to sign first. */
export function PublishAgentDialog({ onClose }: { onClose(): void }) {
  const { agent, send, flush } = useBuilder();
  const drafts = agent.skills.flatMap(({ draftId, name, version }) => (draftId ? [{ draftId, name, version }] : []));

  const publish = useMutation({
    async mutationFn() {
      if (!(await flush())) throw new Error("Your latest changes are not saved yet, so nothing was published.");
      const waiting = agent.skills.find(({ awaitsGrant }) => awaitsGrant);
      if (waiting)
        throw new Error(`The draft ${waiting.name} now asks for more. Add it again from the studio, or remove it.`);
      const blocked = agent.skills.find((skill) => skill.blocked)?.blocked;
      if (blocked) throw new Error(blocked.reason);
      for (const { draftId } of drafts) {
        await publishDraft(draftId, await signingRequest(draftId), "private");
        // If the next signature is declined, trying again must not ask for this one again.
        await send((param) => unwrap(agentApi.$get({ param })));
      }
      await send((param) => unwrap(agentApi.publish.$post({ param })));
    },
  });

  const opened = useRef(false);
  const open = useEffectEvent(() => {
    if (!opened.current && drafts.length === 0) publish.mutate();
    opened.current = true;
  });
  useEffect(() => open(), []);

  if (publish.isSuccess) {
    return (
      <Dialog
        title={`${agent.name} is live`}
        description="Paste this into any page. Pages that already have it now show this version."
        onClose={onClose}
      >
        <EmbedSnippet />
        <DialogActions>
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </DialogActions>
      </Dialog>
    );
  }

  return (
    <Dialog
      title={`Publish ${agent.name}`}
      description={
        drafts.length > 0 &&
        `Drafts run only in your preview. To publish, sign ${count(drafts.length, "draft")} with your wallet. Each becomes a private release.`
      }
      onClose={onClose}
    >
      {drafts.length > 0 && (
        <>
          <ul aria-label="Drafts to sign" className="card divide-y rounded-xl">
            {drafts.map(({ draftId, name, version }) => (
              <li key={draftId} className="flex items-center gap-3 p-3 text-sm font-medium">
                <SkillMark name={name} />
                {name} <span className="font-mono text-xs font-normal text-muted">v{version}</span>
              </li>
            ))}
          </ul>
          <Notice>
            A private release stays out of the marketplace. Its code still runs in your visitors' browsers, so it is
            public by nature: keep secrets out of it.
          </Notice>
        </>
      )}
      <ErrorNotice error={publish.error} />
      <DialogActions>
        {!publish.isPending && <Button onClick={onClose}>Cancel</Button>}
        <Button variant="primary" busy={publish.isPending} onClick={() => publish.mutate()}>
          {drafts.length > 0 ? "Sign and publish" : publish.isError ? "Try again" : "Publishing…"}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
