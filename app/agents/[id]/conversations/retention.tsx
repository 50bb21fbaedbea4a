"use client";

import Link from "next/link";
import { count } from "@/lib/ui/kit/wording";
import { useBuilder } from "../builder-context";

export function Retention() {
  const { agent, brain } = useBuilder();
  return (
    <p className="mt-0.5 text-sm text-muted">
      Each is kept for{" "}
      <Link href={`/agents/${agent.id}/limits`} className="link">
        {count(brain.retentionDays, "day")}
      </Link>{" "}
      after its last message.
    </p>
  );
}
