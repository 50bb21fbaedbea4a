"use client";

import Link from "next/link";
import type { EndpointView } from "@/lib/server/models/endpoint-view";
import { ChoiceList } from "@/lib/ui/kit/choice";
import { showError } from "@/lib/ui/kit/show-error";
import { useBuilder } from "../builder-context";
import { NoModelNotice } from "../no-model-notice";

const NO_MODEL = { value: "none", label: "No model", text: "Matches each message to a tool, and spends no tokens." };

export function ModelChoice({ endpoints }: { endpoints: EndpointView[] }) {
  const { agent, brain, changeBrain } = useBuilder();
  const [first] = endpoints;
  if (!first && brain.useModel) return <NoModelNotice />;

  const models = endpoints.map(({ id, model, baseUrl }) => ({ value: id, label: model, text: new URL(baseUrl).host }));
  const choose = (id: string) =>
    changeBrain(id === NO_MODEL.value ? { useModel: false } : { useModel: true, endpointId: id }).catch(showError);
  return (
    <div className="space-y-3">
      <ChoiceList
        legend="Model"
        value={(brain.useModel && (brain.endpointId ?? first?.id)) || NO_MODEL.value}
        options={[...models, NO_MODEL]}
        onChange={choose}
      />
      <Link href={`/models?agent=${agent.id}`} className="link text-[13px]">
        Manage models
      </Link>
    </div>
  );
}
