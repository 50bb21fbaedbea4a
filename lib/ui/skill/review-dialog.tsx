"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import { unwrap } from "@/lib/api/client";
import type { AgentView } from "@/lib/server/agents/agent-view";
import type { SkillSource } from "@/lib/server/agents/plan-skills";
import { Button } from "../kit/button";
import { Dialog, DialogActions } from "../kit/dialog";
import { ErrorNotice } from "../kit/notice";
import { agentApi, type Send } from "./agent-api";
import { RefusalNotice } from "./refusal-notice";
import { ReviewedSkill } from "./reviewed-skill";

interface Props {
  agent: AgentView;
  source: SkillSource;
  send: Send;
  onBack?(): void;
  onClose(): void;
}

/** Shows all that enabling a skill would add and grant, and then enables exactly that. */
export function ReviewDialog({ agent, source, send, onBack, onClose }: Props) {
  const review = useQuery({
    queryKey: ["skill-review", agent.id, source],
    queryFn: () => unwrap(agentApi["skill-review"].$post({ param: { agentId: agent.id }, json: source })),
    // What is being read must not change unasked, and must not be remembered for the next review.
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    retry: false,
    refetchOnWindowFocus: false,
  });
  const enable = useMutation({
    mutationFn: (seal: string) => send((param) => unwrap(agentApi.skills.$post({ param, json: { ...source, seal } }))),
    onSuccess: onClose,
  });
  function reviewAgain() {
    enable.reset();
    return review.refetch();
  }

  const shown = review.isFetching || review.isError ? undefined : review.data;
  const error = review.isFetching ? null : (review.error ?? enable.error);
  const { skills = [], seal, refusal } = shown ?? {};
  return (
    <Dialog
      title="Review before you enable"
      description={`${agent.name} gets exactly these files, and they are granted what they ask for. You can narrow that afterwards.`}
      onClose={onClose}
    >
      {review.isFetching && (
        <p
          role="status"
          className="flex items-center justify-center gap-2 rounded-xl bg-sunken py-12 text-sm text-muted"
        >
          <LoaderCircle className="size-4 animate-spin" />
          Fetching and verifying…
        </p>
      )}
      {refusal && <RefusalNotice {...refusal} agent={agent} send={send} onFixed={reviewAgain} />}
      {skills.length > 0 && (
        <ul aria-label="Skills to add" className="space-y-3">
          {skills.toReversed().map((skill, index) => (
            <ReviewedSkill key={skill.uri} skill={skill} dependency={index > 0} />
          ))}
        </ul>
      )}
      <ErrorNotice error={error} />
      <DialogActions>
        <Button onClick={onBack ?? onClose}>{onBack ? "Back" : "Cancel"}</Button>
        {error ? (
          <Button variant="primary" onClick={reviewAgain}>
            Review again
          </Button>
        ) : (
          <Button
            variant="primary"
            disabled={!seal}
            busy={enable.isPending}
            onClick={() => seal && enable.mutate(seal)}
          >
            {skills.length > 1 ? `Enable ${skills.length} skills` : "Enable"}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
