import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { api, unwrap } from "@/lib/api/client";

type Source = { releaseId: string; trustPublisher?: boolean } | { draftId: string };

/** Enables a skill, and stays busy until the page shows the result. */
export function useEnableSkill(agentId: string) {
  const router = useRouter();
  const [refreshing, refresh] = useTransition();
  const { mutate, isPending, error } = useMutation({
    mutationFn: (json: Source) => unwrap(api.agents[":agentId"].skills.$post({ param: { agentId }, json })),
    onSuccess: () => refresh(() => router.refresh()),
  });
  return { enable: mutate, busy: isPending || refreshing, error };
}
