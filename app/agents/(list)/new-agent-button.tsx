"use client";

import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { toast } from "sonner";
import { api, unwrap } from "@/lib/api/client";
import { Button } from "@/lib/ui/kit/button";
import { useGoAfterChange } from "@/lib/ui/shell/use-go-after-change";

export function NewAgentButton({ workspaceId }: { workspaceId: string }) {
  const [going, go] = useGoAfterChange();
  const create = useMutation({
    mutationFn: () => unwrap(api.workspaces[":workspaceId"].agents.$post({ param: { workspaceId }, json: {} })),
    onSuccess: ({ id }) => go(`/agents/${id}`),
    onError: ({ message }) => toast.error(message),
  });
  return (
    <Button variant="primary" busy={create.isPending || going} onClick={() => create.mutate()}>
      <Plus />
      New agent
    </Button>
  );
}
