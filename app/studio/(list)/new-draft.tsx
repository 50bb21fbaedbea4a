"use client";

import { api, unwrap } from "@/lib/api/client";
import { useGoAfterChange } from "@/lib/ui/shell/use-go-after-change";
import { DropZone } from "../drop-zone";

export function NewDraft({ workspaceId }: { workspaceId: string }) {
  const [, go] = useGoAfterChange();
  return (
    <DropZone
      title="Drop a skill here"
      text="A folder or zip with manifest.json, SKILL.md, tools.json and handlers.js. It stays private until you publish it."
      onFiles={async (files) => {
        const { id } = await unwrap(
          api.workspaces[":workspaceId"].drafts.$post({ param: { workspaceId }, form: { files } }),
        );
        go(`/studio/${id}`);
      }}
    />
  );
}
