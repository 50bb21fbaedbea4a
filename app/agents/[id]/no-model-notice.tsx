"use client";

import Link from "next/link";
import { Notice } from "@/lib/ui/kit/notice";
import { useBuilder } from "./builder-context";

export function NoModelNotice() {
  const { agent, brain } = useBuilder();
  if (brain.model) return null;
  return (
    <Notice>
      <p>
        <strong className="font-semibold">No language model.</strong> This agent matches each message to a tool, but
        cannot converse or follow its persona.{" "}
        <Link href={brain.useModel ? `/models?agent=${agent.id}` : `/agents/${agent.id}/brain`} className="link">
          {brain.useModel ? "Connect a model" : "Choose a model"}
        </Link>
      </p>
    </Notice>
  );
}
