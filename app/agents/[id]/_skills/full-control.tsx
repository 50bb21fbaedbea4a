"use client";

import { useState } from "react";
import type { AgentSkillView } from "@/lib/server/agents/agent-view";
import { allowsMainThread } from "@/lib/skill/trust";
import { Button } from "@/lib/ui/kit/button";
import { Dialog, DialogActions } from "@/lib/ui/kit/dialog";
import { Facts } from "@/lib/ui/kit/facts";
import { ErrorNotice, Notice } from "@/lib/ui/kit/notice";
import { useBuilder } from "../builder-context";
import { useAdjustSkill } from "./use-adjust-skill";

/** The grant of `trusted-main-thread`. */
export function FullControl({ skill }: { skill: AgentSkillView }) {
  const { name, signer, digest, mainThread } = skill;
  const allowed = allowsMainThread(useBuilder().agent.trust, signer);
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const adjust = useAdjustSkill(skill.id, close);
  return (
    <>
      <Notice tone={mainThread && allowed ? "warn" : "info"}>
        <p>
          {mainThread && allowed
            ? "Has full control of your site, once published. Here in the preview it stays in the sandbox."
            : "Asks for full control of your site, and stays in the sandbox until you grant it."}
          {!allowed && " That is only for a signer whom you trust under Only mine or Publishers I trust."}
        </p>
        {mainThread && (
          <Button size="small" busy={adjust.isPending} onClick={() => adjust.mutate({ mainThread: false })}>
            Take back full control
          </Button>
        )}
        {!mainThread && allowed && (
          <Button size="small" onClick={() => setAsking(true)}>
            Grant full control…
          </Button>
        )}
      </Notice>
      {!asking && <ErrorNotice error={adjust.error} />}
      {asking && (
        <Dialog
          title={`Give ${name} full control of your site?`}
          description="It leaves the sandbox, and no permission holds it back. On every page that embeds this agent it can read and change anything, including what visitors type, and act as whoever is signed in there."
          onClose={close}
        >
          <div className="rounded-xl border bg-page p-3.5">
            <Facts facts={{ Signer: signer, Digest: digest }} />
          </div>
          <p className="text-[13px]/5 text-muted">
            The grant is for these exact files. Another version must ask again.
          </p>
          <ErrorNotice error={adjust.error} />
          <DialogActions>
            <Button onClick={close}>Keep it sandboxed</Button>
            <Button variant="danger" busy={adjust.isPending} onClick={() => adjust.mutate({ mainThread: true })}>
              Grant full control
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
