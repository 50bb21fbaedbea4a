import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { unwrap } from "@/lib/api/client";
import { agentApi, type Send } from "./agent-api";

type Source = { releaseId: string; trustPublisher?: boolean } | { draftId: string };

/** Enables a skill from outside the builder, and stays busy until the page shows the result. */
export function useEnableSkill(agentId: string) {
  const router = useRouter();
  const [refreshing, refresh] = useTransition();
  const send: Send = async (request) => {
    const agent = await request({ agentId });
    refresh(() => router.refresh());
    return agent;
  };
  const { mutate, isPending, error } = useMutation({
    mutationFn: (json: Source) => send((param) => unwrap(agentApi.skills.$post({ param, json }))),
  });
  return { enable: mutate, send, busy: isPending || refreshing, error };
}
