"use client";

import { ArrowLeft, Plus } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState } from "react";
import type { EndpointView } from "@/lib/server/models/endpoint-view";
import { Button, buttonClass } from "@/lib/ui/kit/button";
import { EmptyState } from "@/lib/ui/kit/empty-state";
import { PageHeader } from "@/lib/ui/kit/headings";
import { ModelCard } from "./model-card";
import { ModelDialog } from "./model-dialog";

interface Props {
  workspaceId: string;
  endpoints: EndpointView[];
  cameFrom?: { id: string; name: string };
}

export function Models({ workspaceId, endpoints, cameFrom }: Props) {
  const router = useRouter();
  const [editing, edit] = useState<{ endpoint?: EndpointView }>();
  const [saved, setSaved] = useState<EndpointView>();
  return (
    <div className="page">
      <PageHeader
        title="Models"
        description="The language models that your agents think with. A key is stored encrypted, and never sent to a browser."
        action={
          <div className="flex flex-wrap gap-2">
            {cameFrom && (
              <Link href={`/agents/${cameFrom.id}/brain`} className={buttonClass()}>
                <ArrowLeft />
                Back to {cameFrom.name}
              </Link>
            )}
            <Button variant="primary" onClick={() => edit({})}>
              <Plus />
              Add a model
            </Button>
          </div>
        }
      />
      {endpoints.length === 0 ? (
        <div className="card">
          <EmptyState
            title="No model yet"
            text="Your agents match messages to tools without one. To let them converse, bring a key for Anthropic, OpenAI or OpenRouter, or run Ollama or llama.cpp yourself."
          />
        </div>
      ) : (
        <ul aria-label="Models" className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
          {endpoints.map((endpoint, index) => (
            <ModelCard
              key={endpoint.id}
              endpoint={endpoint}
              isDefault={index === 0}
              saved={saved?.id === endpoint.id ? saved : undefined}
              onEdit={() => edit({ endpoint })}
            />
          ))}
        </ul>
      )}
      {editing && (
        <ModelDialog
          workspaceId={workspaceId}
          endpoint={editing.endpoint}
          onClose={() => edit(undefined)}
          onSaved={(endpoint) => {
            edit(undefined);
            setSaved(endpoint);
            router.refresh();
          }}
        />
      )}
    </div>
  );
}
