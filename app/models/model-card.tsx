"use client";

import { useMutation } from "@tanstack/react-query";
import { Pencil, PlugZap } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { api, unwrap } from "@/lib/api/client";
import type { EndpointView } from "@/lib/server/models/endpoint-view";
import { Badge } from "@/lib/ui/kit/badge";
import { Button } from "@/lib/ui/kit/button";
import { DeleteButton } from "@/lib/ui/kit/delete-button";
import { Facts } from "@/lib/ui/kit/facts";
import { ErrorNotice, Notice } from "@/lib/ui/kit/notice";
import { presetOf } from "./presets";

const modelApi = api.models[":modelId"];

interface Props {
  endpoint: EndpointView;
  isDefault: boolean;
  /** The answer to its latest save. Each new one is tested. */
  saved?: EndpointView;
  onEdit(): void;
}

export function ModelCard({ endpoint, isDefault, saved, onEdit }: Props) {
  const { model, baseUrl, hasKey, embeddingModel, localHost } = endpoint;
  const preset = presetOf(endpoint);
  const router = useRouter();
  const param = { modelId: endpoint.id };
  const test = useMutation({
    async mutationFn(allowLocal: boolean) {
      if (allowLocal) {
        await unwrap(modelApi["allow-local"].$post({ param }));
        router.refresh();
      }
      return unwrap(modelApi.test.$post({ param }));
    },
  });
  const { mutate, data: result } = test;
  useEffect(() => {
    if (saved) mutate(false);
  }, [saved, mutate]);

  return (
    <li aria-label={model} className="card space-y-4 p-5">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="truncate text-lg font-semibold tracking-tight">{model}</h2>
        <Badge>{preset.baseUrl ? preset.name : "OpenAI-compatible"}</Badge>
        {isDefault && <Badge tone="accent">Default</Badge>}
      </div>
      <Facts
        facts={{
          Address: baseUrl,
          Key: hasKey ? "Stored, encrypted" : "None",
          Embeddings: embeddingModel ?? "Built-in model",
          ...(localHost && { Allowed: `${localHost} on this machine` }),
        }}
      />
      <div aria-live="polite" className="empty:hidden">
        {result && (
          <Notice tone={result.ok ? "good" : result.fix ? "warn" : "bad"}>
            <p>{result.message}</p>
            {result.fix === "allow-local" && (
              <Button size="small" onClick={() => mutate(true)}>
                Allow this local server
              </Button>
            )}
          </Notice>
        )}
        <ErrorNotice error={test.error} />
      </div>
      <div className="flex flex-wrap gap-1.5 border-t pt-4">
        <Button size="small" className="mr-auto" busy={test.isPending} onClick={() => mutate(false)}>
          <PlugZap />
          Test connection
        </Button>
        <Button variant="ghost" size="small" onClick={onEdit}>
          <Pencil />
          Edit
        </Button>
        <DeleteButton
          label="Delete"
          name={model}
          consequence="Its key is erased. Agents that use it move to your default model, or to matching tools if there is none."
          onDelete={async () => {
            await unwrap(modelApi.$delete({ param }));
            router.refresh();
          }}
        />
      </div>
    </li>
  );
}
